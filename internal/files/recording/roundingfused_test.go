//go:build !amd64 || amd64.v3

package recording_test

// This build may fuse a multiplication with an addition, so its last digits are its own.
const roundsAsStored = false
