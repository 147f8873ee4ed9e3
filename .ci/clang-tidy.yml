# Left out, in order: x and y are both doubles; C99 has no snprintf_s; C converts freely between int and bool;
# dt, a and b are good names; and 1e9 needs none.
Checks: >
  bugprone-*, cert-*, clang-analyzer-*, performance-*, portability-*, readability-*,
  -bugprone-easily-swappable-parameters,
  -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling,
  -readability-implicit-bool-conversion,
  -readability-identifier-length,
  -readability-magic-numbers
WarningsAsErrors: '*'
HeaderFilterRegex: '.*'
