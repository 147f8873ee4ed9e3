version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - intrange
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - wastedassign
  settings:
    lll:
      line-length: 120
      tab-width: 4
    gocognit:
      min-complexity: 25
    # docs/architecture.md gives these rules in words. Tests may import what they need.
    depguard:
      rules:
        loop:
          files: ["${config-path}/loop/*.go", "!$test"]
          allow: [$gostd]
        world:
          files: ["${config-path}/world/*.go", "!$test"]
          allow: [$gostd, github.com/jakecoffman/cp]
        shared:
          files: ["**/internal/cells/*.go", "**/internal/words/*.go", "**/internal/term/keys/*.go", "!$test"]
          deny: [{pkg: fixstep/, desc: everything else builds on these}]
        sim:
          files: ["**/internal/sim/**", "!$test"]
          allow: [$gostd, fixstep/loop, fixstep/world, fixstep/internal/words, fixstep/internal/sim]
        files:
          files: ["**/internal/files/**", "!$test"]
          deny:
            - &term {pkg: fixstep/internal/term, desc: it is above this package}
            - &ui {pkg: fixstep/ui, desc: it is above this package}
            - &class {pkg: fixstep/internal/class, desc: it is above or beside this package}
            - &practice {pkg: fixstep/internal/practice, desc: it is above or beside this package}
            - &cli {pkg: fixstep/internal/cli, desc: it is above this package}
        term:
          files: ["**/internal/term/**", "!$test"]
          deny: [*ui, *class, *practice, *cli]
        ui:
          files: ["${config-path}/ui/**", "!$test"]
          deny: [{pkg: fixstep/internal/term$, desc: the driver calls ui}, *class, *practice, *cli]
        drawing:
          files: ["**/ui/internal/lanes/**", "**/ui/internal/panels/**", "**/ui/internal/view/**", "!$test"]
          deny:
            - {pkg: fixstep/ui/internal/control, desc: drawing changes nothing}
            - {pkg: fixstep/ui/internal/activity, desc: drawing changes nothing}
        class:
          files: ["**/internal/class/**", "!$test"]
          deny: [*practice, *cli]
        practice:
          files: ["**/internal/practice/**", "!$test"]
          deny: [*ui, *class, *cli]
        no-io:
          files:
            ["**/internal/sim/**", "${config-path}/ui/**", "**/internal/term/host/**", "**/class/room/**", "!$test"]
          deny:
            - {pkg: os, desc: &noIO the core and ui do no I/O}
            - {pkg: io$, desc: *noIO}
            - {pkg: net$, desc: *noIO}
            - {pkg: net/http, desc: *noIO}
            - {pkg: log, desc: *noIO}
            - {pkg: crypto/rand, desc: *noIO}
            - {pkg: fixstep/internal/files/text, desc: *noIO}
            - {pkg: fixstep/internal/files/capture, desc: *noIO}
            - {pkg: fixstep/internal/files/recording, desc: *noIO}
        chipmunk:
          files: ["!${config-path}/world/*.go", "!**/bench/*.go", "!$test"]
          deny: [{pkg: github.com/jakecoffman/cp, desc: only world knows the physics engine}]
        tcell:
          files: ["!**/internal/term/*.go", "!**/bench/*.go", "!$test"]
          deny: [{pkg: github.com/gdamore/tcell, desc: only term knows tcell}]
        sqlite:
          files: ["!**/internal/class/store/*.go", "!$test"]
          deny: [{pkg: modernc.org/sqlite, desc: &onlyStore only store knows the database}, {pkg: database/sql, desc: *onlyStore}]
        toml:
          files: ["!**/internal/files/toml/parse.go", "!$test"]
          deny: [{pkg: github.com/pelletier/go-toml, desc: "its parser may change in any release, so one file knows it"}]
        harness:
          files: ["!**/internal/harness/**", "!**/bench/*.go", "!$test"]
          deny: [{pkg: fixstep/internal/harness, desc: it is for tests}]
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|After|AfterFunc|Sleep|NewTimer|NewTicker|Tick)$
          msg: the core and ui read no clock
  exclusions:
    rules:
      - {linters: [forbidigo], path-except: ^(ui|internal/sim|internal/term/host|internal/class/room)/}
      - {linters: [forbidigo], path: _test\.go$}
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
