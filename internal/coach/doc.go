// Package coach is the folder of what teaches. The command line and the game share
// it, and it does no I/O. Each package imports only those above it:
//
//	lesson   a technique's title, reminder and lesson
//	explain  one step, in words and marks on the board
//	hint     what to tell a player about their own board
//
// None of them holds any wording: they build the messages of package words.
package coach
