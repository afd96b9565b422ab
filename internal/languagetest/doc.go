// Package languagetest has only tests. They take each language through the coach, the
// game, pictures and print, and a pseudo-language finds text that bypasses the catalogue.
//
// To read a language's sample of every technique, lesson and rule:
//
//	go test ./internal/languagetest -run Sample -sample pl -v
package languagetest
