package app

import (
	"cmp"

	"github.com/ninefold/ninefold/internal/supply/editor"
)

// Share is a puzzle to pass on.
type Share struct {
	Text string `json:"text"`           // the puzzle line
	Link string `json:"link,omitempty"` // the site address, "#", the percent-encoded line and the setter's words
}

// shareCommand asks for the puzzle as text and as a link, in Reply.share.
type shareCommand struct{}

func (shareCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	site, err := c.siteAddress()
	start := g.Start()
	var about editor.About
	if start.IsCustom() || start.Origin.Author != "" { // another title is seldom more than a file's name
		about = editor.About{Title: start.Origin.Title, Author: start.Origin.Author, RulesText: start.RulesText}
	}
	c.reply.Share = &Share{Text: start.Givens.String()}
	if site != "" {
		c.reply.Share.Link = about.Link(site, start.Givens)
	}
	return err
}

// shareDraftCommand asks for a draft as text and as links, as long work, in Reply.draftLinks.
type shareDraftCommand struct {
	editor.Draft
	editor.About
}

func (cmd shareDraftCommand) run(c *call) error {
	c.stateless = true
	site, err := c.siteAddress()
	if err != nil {
		return err
	}
	links, err := perform(c, editor.ShareJob{Draft: cmd.Draft, About: cmd.About, Site: site})
	c.reply.DraftLinks = &links
	return err
}

// siteAddress returns the address that shared links lead to, or "".
func (c *call) siteAddress() (string, error) {
	chosen, err := c.settings()
	return cmp.Or(chosen.SiteAddress, c.app.options.SiteAddress), err
}
