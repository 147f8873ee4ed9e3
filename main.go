// Fixstep shows how a game loop works: physics steps at one rate, the display
// draws at another, and blending the last two poses by alpha smooths the motion.
package main

import (
	"os"

	"fixstep/internal/cli"
)

func main() { os.Exit(cli.Main(keymap)) }
