version: "2"
run:
  build-tags: [natlab, wine, pulse, browser]
  timeout: 10m
linters:
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
