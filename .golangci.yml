version: "2"

run:
  allow-parallel-runners: true

formatters:
  enable: [gofumpt]
  exclusions:
    paths: [node_modules]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, nolintlint, revive, unconvert]
  exclusions:
    # Closing what was only read, and printing a message, have no useful failure.
    presets: [std-error-handling]
    paths: [node_modules]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      # Imports point up the list in docs/architecture.md. A public package
      # names what it may use of this module, and an internal one what it may
      # not. Tests may use any of it.
      rules:
        sudoku:
          files: ["${base-path}/sudoku/**", "!$test"]
          list-mode: lax
          deny: &this-module
            - pkg: github.com/ninefold/ninefold
              desc: imports point up the list in docs/architecture.md
          allow:
            - github.com/ninefold/ninefold/internal/cellset
            - github.com/ninefold/ninefold/sudoku
        format:
          files: ["${base-path}/format/**", "!$test"]
          list-mode: lax
          deny: *this-module
          allow:
            - github.com/ninefold/ninefold/internal/textfile
            - github.com/ninefold/ninefold/sudoku
            - github.com/ninefold/ninefold/format
        # Inside format: each reader names the packages under it. code and markup do not know each other.
        format-text:
          files: ["${base-path}/format/internal/text/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
        format-draft:
          files: ["${base-path}/format/internal/draft/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
          allow:
            - github.com/ninefold/ninefold/format/internal/text
        format-oneline:
          files: ["${base-path}/format/internal/oneline/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
          allow:
            - github.com/ninefold/ninefold/format/internal/text
            - github.com/ninefold/ninefold/format/internal/draft
        format-table:
          files: ["${base-path}/format/internal/table/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
          allow:
            - github.com/ninefold/ninefold/format/internal/text
            - github.com/ninefold/ninefold/format/internal/draft
            - github.com/ninefold/ninefold/format/internal/oneline
        format-tree:
          files: ["${base-path}/format/internal/tree/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
          allow:
            - github.com/ninefold/ninefold/format/internal/text
            - github.com/ninefold/ninefold/format/internal/draft
            - github.com/ninefold/ninefold/format/internal/oneline
            - github.com/ninefold/ninefold/format/internal/table
        format-lines:
          files: ["${base-path}/format/internal/lines/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
          allow:
            - github.com/ninefold/ninefold/format/internal/text
            - github.com/ninefold/ninefold/format/internal/draft
            - github.com/ninefold/ninefold/format/internal/oneline
            - github.com/ninefold/ninefold/format/internal/table
        format-code:
          files: ["${base-path}/format/internal/code/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
          allow:
            - github.com/ninefold/ninefold/format/internal/text
            - github.com/ninefold/ninefold/format/internal/draft
            - github.com/ninefold/ninefold/format/internal/oneline
            - github.com/ninefold/ninefold/format/internal/table
            - github.com/ninefold/ninefold/format/internal/tree
            - github.com/ninefold/ninefold/format/internal/lines
        format-markup:
          files: ["${base-path}/format/internal/markup/**", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/ninefold/ninefold/format
          allow:
            - github.com/ninefold/ninefold/format/internal/text
            - github.com/ninefold/ninefold/format/internal/draft
            - github.com/ninefold/ninefold/format/internal/oneline
            - github.com/ninefold/ninefold/format/internal/table
            - github.com/ninefold/ninefold/format/internal/tree
            - github.com/ninefold/ninefold/format/internal/lines
        solve:
          files: ["${base-path}/solve/**", "!$test"]
          list-mode: lax
          deny: *this-module
          allow:
            - github.com/ninefold/ninefold/internal/cellset
            - github.com/ninefold/ninefold/sudoku
            - github.com/ninefold/ninefold/format
            - github.com/ninefold/ninefold/solve
            - github.com/ninefold/ninefold/internal/rawgrid
        logic:
          files: ["${base-path}/logic/**", "!$test"]
          list-mode: lax
          deny: *this-module
          allow:
            - github.com/ninefold/ninefold/internal/cellset
            - github.com/ninefold/ninefold/internal/rawgrid
            - github.com/ninefold/ninefold/sudoku
            - github.com/ninefold/ninefold/format
            - github.com/ninefold/ninefold/solve
            - github.com/ninefold/ninefold/logic
        generate:
          files: ["${base-path}/generate/**", "!$test"]
          list-mode: lax
          deny: *this-module
          allow:
            - github.com/ninefold/ninefold/internal/cellset
            - github.com/ninefold/ninefold/sudoku
            - github.com/ninefold/ninefold/format
            - github.com/ninefold/ninefold/solve
            - github.com/ninefold/ninefold/logic
            - github.com/ninefold/ninefold/generate
            - github.com/ninefold/ninefold/internal/rawgrid
        # Inside logic: scale and players use search and pattern, which use board, which uses proof.
        logic-scale:
          files: ["${base-path}/logic/internal/scale/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/logic$
            - pkg: github.com/ninefold/ninefold/logic/internal/players
        logic-players:
          files: ["${base-path}/logic/internal/players/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/logic$
            - pkg: github.com/ninefold/ninefold/logic/internal/scale
        logic-search:
          files: ["${base-path}/logic/internal/search/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/logic$
            - pkg: github.com/ninefold/ninefold/logic/internal/scale
            - pkg: github.com/ninefold/ninefold/logic/internal/players
            - pkg: github.com/ninefold/ninefold/logic/internal/pattern
        logic-pattern:
          files: ["${base-path}/logic/internal/pattern/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/logic$
            - pkg: github.com/ninefold/ninefold/logic/internal/scale
            - pkg: github.com/ninefold/ninefold/logic/internal/players
            - pkg: github.com/ninefold/ninefold/logic/internal/search
        logic-board:
          files: ["${base-path}/logic/internal/board/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/logic$
            - pkg: github.com/ninefold/ninefold/logic/internal/scale
            - pkg: github.com/ninefold/ninefold/logic/internal/players
            - pkg: github.com/ninefold/ninefold/logic/internal/search
            - pkg: github.com/ninefold/ninefold/logic/internal/pattern
        logic-proof:
          files: ["${base-path}/logic/internal/proof/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/logic$
            - pkg: github.com/ninefold/ninefold/logic/internal/scale
            - pkg: github.com/ninefold/ninefold/logic/internal/players
            - pkg: github.com/ninefold/ninefold/logic/internal/search
            - pkg: github.com/ninefold/ninefold/logic/internal/pattern
            - pkg: github.com/ninefold/ninefold/logic/internal/board
        words:
          files: ["${base-path}/internal/words/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/coach
        coach-lesson:
          files: ["${base-path}/internal/coach/lesson/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/coach/explain
            - pkg: github.com/ninefold/ninefold/internal/coach/hint
        coach-explain:
          files: ["${base-path}/internal/coach/explain/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/coach/hint
        coach:
          files: ["${base-path}/internal/words/**", "${base-path}/internal/coach/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/game
            - pkg: github.com/ninefold/ninefold/internal/app
            - pkg: github.com/ninefold/ninefold/web
            - pkg: github.com/ninefold/ninefold/internal/store
            - pkg: github.com/ninefold/ninefold/internal/server
            - pkg: github.com/ninefold/ninefold/internal/sheet
            - pkg: github.com/ninefold/ninefold/internal/study
            - pkg: github.com/ninefold/ninefold/internal/cli
        game:
          files:
            - "${base-path}/internal/game/**"
            - "${base-path}/internal/gamefile/**"
            - "${base-path}/internal/gamelog/**"
            - "!$test"
          deny:
            - pkg: github.com/ninefold/ninefold/internal/app
            - pkg: github.com/ninefold/ninefold/web
            - pkg: github.com/ninefold/ninefold/internal/store
            - pkg: github.com/ninefold/ninefold/internal/server
            - pkg: github.com/ninefold/ninefold/internal/sheet
            - pkg: github.com/ninefold/ninefold/internal/study
            - pkg: github.com/ninefold/ninefold/internal/cli
        app:
          files: ["${base-path}/internal/app/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/web
            - pkg: github.com/ninefold/ninefold/internal/store
            - pkg: github.com/ninefold/ninefold/internal/server
            - pkg: github.com/ninefold/ninefold/internal/sheet
            - pkg: github.com/ninefold/ninefold/internal/study
            - pkg: github.com/ninefold/ninefold/internal/cli
        web:
          files: ["${base-path}/web/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/store
            - pkg: github.com/ninefold/ninefold/internal/server
            - pkg: github.com/ninefold/ninefold/internal/sheet
            - pkg: github.com/ninefold/ninefold/internal/study
            - pkg: github.com/ninefold/ninefold/internal/cli
        store-and-server:
          files: ["${base-path}/internal/store/**", "${base-path}/internal/server/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/sheet
            - pkg: github.com/ninefold/ninefold/internal/study
            - pkg: github.com/ninefold/ninefold/internal/cli
        sheet:
          files: ["${base-path}/internal/sheet/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/study
            - pkg: github.com/ninefold/ninefold/internal/cli
        study:
          files: ["${base-path}/internal/study/**", "!$test"]
          deny:
            - pkg: github.com/ninefold/ninefold/internal/cli
        # What the site's engine is made of: its download must stay small.
        in-the-browser:
          files:
            - "${base-path}/sudoku/**"
            - "${base-path}/format/**"
            - "${base-path}/solve/**"
            - "${base-path}/logic/**"
            - "${base-path}/generate/**"
            - "${base-path}/internal/words/**"
            - "${base-path}/internal/coach/**"
            - "${base-path}/internal/game/**"
            - "${base-path}/internal/gamefile/**"
            - "${base-path}/internal/gamelog/**"
            - "${base-path}/internal/cellset/**"
            - "${base-path}/internal/rawgrid/**"
            - "${base-path}/internal/textfile/**"
            - "${base-path}/internal/app/**"
            - "${base-path}/cmd/ninefold-wasm/**"
            - "!$test"
          list-mode: lax
          allow: [net/url]
          deny:
            - pkg: net
            - pkg: database/sql
            - pkg: text/template
            - pkg: modernc.org
            - pkg: codeberg.org/go-pdf
            - pkg: gonum.org
