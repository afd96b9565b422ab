// Package golden holds today's program to the output of the release, on which
// users' scripts depend. It has only tests. They see the program from outside,
// as a process and over HTTP, so that no change of structure has to touch them.
//
// Two things may differ from the release: a JSON object may gain fields, and the
// wording of hints and messages may improve.
//
// What is in testdata/recorded was made by the release, and is never made by the
// program under test. To pin more, add a case and record it with a build of the
// release, which "make release-program" provides:
//
//	go test ./internal/golden -release "$PWD/.tools/ninefold-release" -record
//
// Without -record, -release shows the first line at which a failing case differs.
package golden
