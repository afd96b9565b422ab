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
      # Imports point up the list in docs/architecture.md. Each rule names all
      # that its folders may use of this module. Tests may use any of it.
      rules:
        sudoku:
          files: ["${base-path}/sudoku/**", "!$test"]
          <<: &only
            list-mode: lax
            deny:
              - pkg: github.com/ninefold/ninefold
                desc: imports point up the list in docs/architecture.md
          allow: [
            &cause github.com/ninefold/ninefold/internal/cause,
            &celltext github.com/ninefold/ninefold/internal/celltext,
            &gridsize github.com/ninefold/ninefold/internal/gridsize,
            &sudoku github.com/ninefold/ninefold/sudoku]
        celltext:
          files: ["${base-path}/internal/{celltext,gridsize}/**", "!$test"]
          <<: *only
        span:
          files: ["${base-path}/internal/span/**", "!$test"]
          <<: *only
          allow: [*sudoku,
            &rawgrid github.com/ninefold/ninefold/internal/rawgrid]
        draw:
          files: ["${base-path}/draw/*.go", "!$test"]
          <<: *only
          allow: [*sudoku,
            &rule github.com/ninefold/ninefold/internal/rule,
            &draw github.com/ninefold/ninefold/draw$]
        format:
          files: ["${base-path}/format/**", "!$test"]
          <<: *only
          allow: [*sudoku, *gridsize, *cause, *celltext, *rawgrid, *rule,
            &span github.com/ninefold/ninefold/internal/span,
            &refuse github.com/ninefold/ninefold/internal/refuse,
            &format github.com/ninefold/ninefold/format,
            &textfile github.com/ninefold/ninefold/internal/textfile]
        solve:
          files: ["${base-path}/solve/**", "!$test"]
          <<: *only
          allow: [*sudoku,
            &cellset github.com/ninefold/ninefold/internal/cellset,
            &digitsum github.com/ninefold/ninefold/internal/digitsum,
            *refuse,
            &solve github.com/ninefold/ninefold/solve, *rawgrid, *celltext, *rule]
        rule:
          files: ["${base-path}/internal/rule/**", "!$test"]
          <<: *only
          allow: [*sudoku]
        digitsum:
          files: ["${base-path}/internal/digitsum/**", "!$test"]
          <<: *only
          allow: [*sudoku]
        cdcl:
          files: ["${base-path}/solve/internal/cdcl/**", "!$test"]
          <<: *only
        logic:
          files: ["${base-path}/logic/**", "!$test", "!**/steptest/**"]
          <<: *only
          allow: [*sudoku, *solve, *cellset, *rawgrid, *rule, *digitsum,
            &logic github.com/ninefold/ninefold/logic]
        ruletechniques:
          files: ["${base-path}/internal/ruletechniques/**", "!$test"]
          <<: *only
          allow: [*sudoku, *logic]
        generate:
          files: ["${base-path}/generate/**", "!$test"]
          <<: *only
          allow: [*sudoku, *gridsize, *solve, *logic, *cellset, *rawgrid, *rule,
            &ruletechniques github.com/ninefold/ninefold/internal/ruletechniques,
            &generate github.com/ninefold/ninefold/generate]
        canon:
          files: ["${base-path}/canon/**", "!$test"]
          <<: *only
          allow: [*sudoku, *rawgrid, *refuse]
        inspect:
          files: ["${base-path}/inspect/**", "!$test"]
          <<: *only
          allow: [*sudoku, *refuse, *rule, *solve, *logic]
        scan:
          files: ["${base-path}/scan/**", "!$test"]
          <<: *only
          allow: [*sudoku, *solve,
            &scan github.com/ninefold/ninefold/scan]
        # Inside format, as its doc.go lists them.
        format-text:
          files: ["${base-path}/format/internal/text/**", "!$test"]
          <<: *only
          allow: [*sudoku, *textfile]
        format-draft:
          files: ["${base-path}/format/internal/draft/**", "!$test"]
          <<: *only
          allow: [*sudoku, *gridsize, *cause,
            &format-text github.com/ninefold/ninefold/format/internal/text]
        format-foreign-and-oneline:
          files: ["${base-path}/format/internal/foreign/**", "${base-path}/format/internal/oneline/**", "!$test"]
          <<: *only
          allow: [*sudoku, *gridsize, *cause, *rule, *format-text,
            &format-draft github.com/ninefold/ninefold/format/internal/draft,
            &format-foreign github.com/ninefold/ninefold/format/internal/foreign]
        format-table:
          files: ["${base-path}/format/internal/table/**", "!$test"]
          <<: *only
          allow: [*sudoku, *gridsize, *cause, *format-text, *format-draft,
            &format-oneline github.com/ninefold/ninefold/format/internal/oneline]
        format-tree-and-lines:
          files: ["${base-path}/format/internal/tree/**", "${base-path}/format/internal/lines/**", "!$test"]
          <<: *only
          allow: [*sudoku, *gridsize, *format-text, *format-draft, *format-foreign, *format-oneline,
            &format-table github.com/ninefold/ninefold/format/internal/table]
        format-ksudoku-and-wrapped:
          files: ["${base-path}/format/internal/ksudoku/**", "${base-path}/format/internal/wrapped/**", "!$test"]
          <<: *only
          allow: [*sudoku, *format-text, *format-draft, *format-foreign,
            &format-tree github.com/ninefold/ninefold/format/internal/tree,
            &format-lines github.com/ninefold/ninefold/format/internal/lines]
        format-code-and-markup:
          files: ["${base-path}/format/internal/code/**", "${base-path}/format/internal/markup/**", "!$test"]
          <<: *only
          allow: [*sudoku, *format-text, *format-draft, *format-foreign, *format-oneline, *format-table, *format-tree, *format-lines,
            &format-ksudoku github.com/ninefold/ninefold/format/internal/ksudoku]
        # Inside logic. The frozen scale and the players' techniques do not know each other.
        logic-proof-and-board:
          files: ["${base-path}/logic/internal/{proof,recent}/**", "${base-path}/logic/internal/board/**", "!$test"]
          <<: *only
          allow: [*sudoku, *cellset, *rawgrid,
            &logic-recent github.com/ninefold/ninefold/logic/internal/recent,
            &logic-proof github.com/ninefold/ninefold/logic/internal/proof]
        logic-pattern:
          files: ["${base-path}/logic/internal/pattern/**", "!$test"]
          <<: *only
          allow: [*rawgrid]
        logic-search:
          files: ["${base-path}/logic/internal/search/**", "!$test"]
          <<: *only
          allow: [*sudoku, *cellset, *rawgrid, *logic-proof,
            &logic-board github.com/ninefold/ninefold/logic/internal/board]
        logic-scale:
          files: ["${base-path}/logic/internal/scale/**", "!$test"]
          <<: *only
          allow: [*sudoku, *cellset, *rawgrid, *logic-proof, *logic-board,
            &logic-search github.com/ninefold/ninefold/logic/internal/search,
            &logic-pattern github.com/ninefold/ninefold/logic/internal/pattern]
        logic-any-layout:
          files: ["${base-path}/logic/internal/{wide,players,sums,lines,chains}/**", "!$test"]
          <<: *only
          allow: [*sudoku, *rawgrid, *rule, *digitsum, *logic-proof, *logic-recent, *logic-pattern,
            &logic-wide github.com/ninefold/ninefold/logic/internal/wide]
        # The game.
        words:
          files: ["${base-path}/internal/words/**", "!$test"]
          <<: *only
          allow: [*sudoku, *cause, *draw, *logic]
        rulebook:
          files: ["${base-path}/internal/rulebook/**", "!$test"]
          <<: *only
          allow: [*sudoku,
            &words github.com/ninefold/ninefold/internal/words,
            &rulebook github.com/ninefold/ninefold/internal/rulebook]
        coach:
          files: ["${base-path}/internal/coach/**", "!$test"]
          <<: *only
          allow: [*sudoku, *draw, *solve, *logic,
            *words, *rulebook, *digitsum, *rule, *ruletechniques,
            &coach github.com/ninefold/ninefold/internal/coach]
        game:
          files:
            - "${base-path}/internal/game/**"
            - "${base-path}/internal/gamefile/**"
            - "${base-path}/internal/gamelog/**"
            - "${base-path}/internal/validate/**"
            - "${base-path}/internal/view/**"
            - "${base-path}/internal/settings/**"
            - "!$test"
          <<: *only
          allow: [*sudoku, *cause, *draw, *solve, *logic, *textfile, *refuse, *words, *rulebook,
            &game github.com/ninefold/ninefold/internal/game$,
            &settings github.com/ninefold/ninefold/internal/settings,
            &validate github.com/ninefold/ninefold/internal/validate]
        saved:
          files: ["${base-path}/internal/saved/**", "${base-path}/internal/scores/**", "!$test"]
          <<: *only
          allow: [*sudoku, *game, *settings, *words, *rulebook, *validate,
            &gamefile github.com/ninefold/ninefold/internal/gamefile,
            &gamelog github.com/ninefold/ninefold/internal/gamelog,
            &saved github.com/ninefold/ninefold/internal/saved]
        supply-and-learn:
          files:
            - "${base-path}/internal/disguise/**"
            - "${base-path}/internal/positionline/**"
            - "${base-path}/internal/supply/**"
            - "${base-path}/internal/learn/**"
            - "!$test"
          <<: *only
          allow: [*sudoku, *gridsize, *cause, *format, *solve, *logic, *generate, *words, *rulebook, *draw, *coach, *game, *validate, *refuse, *rule,
            &view github.com/ninefold/ninefold/internal/view,
            &disguise github.com/ninefold/ninefold/internal/disguise,
            &positionline github.com/ninefold/ninefold/internal/positionline,
            &supply github.com/ninefold/ninefold/internal/supply,
            &learn github.com/ninefold/ninefold/internal/learn]
        killer:
          files: ["${base-path}/internal/killer/**", "!$test"]
          <<: *only
          allow: [*sudoku, *digitsum, *game, *view]
        message:
          files: ["${base-path}/internal/message/**", "!$test"]
          <<: *only
          allow: [*sudoku, *cause, *solve, *generate, *words, *game, *validate, *view, *saved, *supply]
        work:
          files: ["${base-path}/internal/work/**", "!$test"]
          <<: *only
          allow: [*words, *supply, *learn,
            &message github.com/ninefold/ninefold/internal/message]
        app:
          files: ["${base-path}/internal/app/**", "!$test"]
          <<: *only
          allow: [*message, github.com/ninefold/ninefold/internal/work,
            *sudoku, *cause, *format, *solve, *logic, *generate, *words, *rulebook, *coach, *game, *gamefile, *validate, *view, *settings, *saved, *supply, *learn, *refuse,
            github.com/ninefold/ninefold/internal/killer,
            &scores github.com/ninefold/ninefold/internal/scores]
        store:
          files: ["${base-path}/internal/store/**", "!$test"]
          <<: *only
          allow: [*saved]
        scanning:
          files: ["${base-path}/internal/scanning/**", "!$test"]
          <<: *only
          allow: [*sudoku, *scan]
        sheet:
          files: ["${base-path}/internal/sheet/**", "!$test"]
          <<: *only
          allow: [*sudoku, *format, *solve, *logic, *draw, *words, *rulebook,
            &sheet github.com/ninefold/ninefold/internal/sheet]
        printing:
          files: ["${base-path}/internal/printing/**", "!$test"]
          <<: *only
          allow: [*sudoku, *logic, *generate, *draw, *game, *sheet]
        server:
          files: ["${base-path}/internal/server/**", "!$test"]
          <<: *only
          allow: [*scan, *gamefile, *words, *message,
            &printing github.com/ninefold/ninefold/internal/printing,
            &scanning github.com/ninefold/ninefold/internal/scanning,
            &app github.com/ninefold/ninefold/internal/app]
        # Pictures.
        svg:
          files: ["${base-path}/internal/svg/**", "!$test"]
          <<: *only
          allow: [*draw]
        picture:
          files: ["${base-path}/draw/picture/**", "!$test"]
          <<: *only
          allow: [*sudoku, *draw, *words, *rulebook,
            &svg github.com/ninefold/ninefold/internal/svg]
        hint:
          files: ["${base-path}/hint/**", "!$test"]
          <<: *only
          allow: [*sudoku, *words, *logic, *draw, *coach]
        explainhtml:
          files: ["${base-path}/internal/explainhtml/**", "!$test"]
          <<: *only
          allow: [*sudoku, *logic, *draw, *svg, *words, *rulebook, *coach]
        # The command line.
        study:
          files: ["${base-path}/internal/study/**", "!$test"]
          <<: *only
          allow: [*sudoku, *format, *solve, *logic, *generate, *words, *refuse,
            &buildinfo github.com/ninefold/ninefold/internal/buildinfo]
        cli-parts:
          files: ["${base-path}/internal/cli/*/**", "!$test"]
          <<: *only
          allow: [*sudoku, *gridsize, *scan, *format, *solve, *logic, *generate, *textfile, *span, *game, *gamefile,
            &terminal github.com/ninefold/ninefold/internal/cli/terminal,
            &explainhtml github.com/ninefold/ninefold/internal/explainhtml,
            &input github.com/ninefold/ninefold/internal/cli/input]
        # What the site's engine is made of: its download must stay small.
        in-the-browser:
          files:
            - "${base-path}/sudoku/**"
            - "${base-path}/draw/*.go"
            - "${base-path}/format/**"
            - "${base-path}/solve/**"
            - "${base-path}/logic/**"
            - "${base-path}/generate/**"
            - "${base-path}/internal/{cellset,celltext,digitsum,gridsize,rawgrid,refuse,rule,span,textfile,words,rulebook,ruletechniques,coach,game,gamefile,gamelog,killer,validate,view}/**"
            - "${base-path}/internal/{settings,saved,scores,disguise,positionline,supply,learn,message,work,app,scanning}/**"
            - "${base-path}/cmd/ninefold-wasm/**"
            - "!$test"
            - "!**/explaintest/**"
            - "!**/steptest/**"
          list-mode: lax
          allow: [net/url]
          deny:
            - pkg: net
            - pkg: database/sql
            - pkg: text/template
            - pkg: regexp
            - pkg: modernc.org
            - pkg: codeberg.org/go-pdf
            - pkg: gonum.org
