package words

import "strings"

// termsSuffix ends the id of the entry that lists a message's terms: beside
// "reminder", "reminderTerms": "house see" names glossary.house and glossary.see.
// Such a list is of ids, so only the English catalogue has it.
const termsSuffix = "Terms"

// Glossary returns a sentence on each term in a message that a beginner may not know.
func (c *Catalogue) Glossary(m Message) []string {
	var meanings []string
	for _, list := range English().wordings[m.id+termsSuffix] {
		for term := range strings.FieldsSeq(list.parts[0]) {
			meanings = append(meanings, c.Text(Message{id: "glossary." + term}))
		}
	}
	return meanings
}
