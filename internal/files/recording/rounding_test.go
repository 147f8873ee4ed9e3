//go:build amd64 && !amd64.v3

package recording_test

// roundsAsStored says that this build computes to the last bit as the one that made the files in testdata.
const roundsAsStored = true
