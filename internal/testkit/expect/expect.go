// Package expect has the two checks that most tests need.
package expect

import (
	"encoding/json"
	"reflect"
	"testing"
)

// NoError ends the test if there is an error.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test unless got and want are deeply equal. It shows them in JSON, which follows pointers.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		gotJSON, _ := json.Marshal(got)
		wantJSON, _ := json.Marshal(want)
		t.Errorf("%s = %.600s, want %.600s", what, gotJSON, wantJSON)
	}
}
