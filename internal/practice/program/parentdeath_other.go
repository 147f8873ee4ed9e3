//go:build unix && !linux

package program

import "syscall"

// dieWithParent leaves the work to the watchdog.
func dieWithParent(*syscall.SysProcAttr) {}
