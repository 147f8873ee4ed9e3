package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/cells"
	"fixstep/internal/class"
	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/class/ssh"
	"fixstep/internal/files/content"
	"fixstep/internal/term"
	"fixstep/internal/words"
)

type serveFlags struct {
	*runFlags
	options                              class.Options
	ssh                                  ssh.Options
	listen, content, teacherKeys, roster string
	web, webHost, webCert, webKey        string
}

func (a *app) serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Let a class join over SSH, or by browser",
		Args:  arguments(0, 0),
		Long: "Let a class join over SSH, and with --web by browser too.\n" +
			"The class code is FIXSTEP_CODE, or made up at start.\n" +
			"A class that stopped in the last three hours goes on, unless the teacher quit it.",
		Example: "  fixstep serve --listen 0.0.0.0:2222\n" +
			"  fixstep serve --listen 0.0.0.0:2222 --web 0.0.0.0:8080\n" +
			"  fixstep serve --listen 0.0.0.0:2222 --follow --content ./week3",
	}
	var f serveFlags
	flags := command.Flags()
	flags.StringVar(&f.listen, "listen", "127.0.0.1:2222", "the `HOST:PORT` to listen on; port 0 picks one")
	flags.StringVar(&f.web, "web", "", "also let students join by browser, at this `HOST:PORT`")
	flags.StringVar(&f.webHost, "web-host", "",
		"the `NAME` by which browsers reach this machine, or a proxy's https://NAME")
	flags.StringVar(&f.webCert, "web-cert", "", "serve the page by https, with the certificates in this PEM `FILE`")
	flags.StringVar(&f.webKey, "web-key", "", "the PEM `FILE` with the private key of --web-cert")
	flags.StringVar(&f.options.State, "state", "",
		"the `DIR` for the host key and the course's record (default: the user's state folder)")
	flags.StringVar(&f.content, "content", "", "offer the scenes, presets and lessons in this `DIR` by name")
	flags.IntVar(&f.options.MaxConnections, "max-connections", 400, "admit up to `N` students at once")
	flags.StringVar(&f.teacherKeys, "teacher-keys", "",
		"an authorized_keys `FILE` of those who get the teacher's console")
	flags.BoolVar(&f.options.Follow, "follow", false, "start with everyone watching the teacher's run")
	flags.BoolVar(&f.options.New, "new", false, "start a new class, though the last could go on")
	flags.StringVar(&f.roster, "roster", "", "admit only those listed in this `FILE`, each by a personal code")
	f.runFlags = a.addRunFlags(command)
	command.RunE = func(*cobra.Command, []string) error { return a.serve(&f) }
	return command
}

func (a *app) classroomOptions(f *serveFlags) (options class.Options, err error) {
	options = f.options
	options.State = stateOrDefault(options.State)
	f.ssh.Trace = a.servedTrace
	f.ssh.Activity = a.servedActivity
	if count := options.MaxConnections; count < 1 || count > 100_000 {
		return options, badFlag("max-connections", fmt.Errorf("found %d; allowed: 1 to 100000", count))
	}
	options.Code = chosenCode()
	onlyDashes := options.Code != "" && record.PlainCode(options.Code) == ""
	if onlyDashes || words.Plain(options.Code) != options.Code {
		return options, usageError{errors.New("FIXSTEP_CODE must have letters or digits, and no control characters")}
	}
	if f.given("teacher-keys") {
		f.ssh.TeacherKeys, err = ssh.ReadTeacherKeys(f.teacherKeys)
		if err != nil {
			return options, badFlag("teacher-keys", err)
		}
	}
	if f.given("roster") {
		options.Roster, err = roster.Read(f.roster)
		if err != nil {
			return options, usage(badFlag("roster", err))
		}
	}
	if f.given("content") {
		var mistakes []error
		options.Content = content.NewFolder(f.content, a.library)
		a.library, mistakes = options.Content.Read()
		if len(mistakes) > 0 {
			return options, badFlag("content", mistakes[0])
		}
	}
	options.Session, err = a.config(f.runFlags)
	if err != nil {
		return options, err
	}
	options.Session.Files = localFiles{library: a.library}
	options.Session.GameSeed = gameSeed(&options.Session.Setup)
	return options, usage(class.StudentLimits.Check(&options.Session.Setup))
}

func chosenCode() string { return strings.TrimSpace(os.Getenv("FIXSTEP_CODE")) }

func (a *app) serve(f *serveFlags) error {
	options, err := a.classroomOptions(f)
	if err != nil {
		return err
	}
	ways, closeListeners, err := f.openWays(options.State)
	defer closeListeners()
	if err != nil {
		return err
	}

	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(40) // a class keeps much and throws little away, so collecting sooner is cheap
	}
	verdict, unusable := term.Detect(os.Getenv, false)
	onScreen := term.Present() && unusable == nil
	options.Log = log.New(f.command.ErrOrStderr(), "", log.LstdFlags)
	if onScreen {
		options.Log.SetOutput(logFile(filepath.Join(options.State, "serve.log")))
	}
	server, err := class.New(options, ways...)
	if err != nil {
		return err
	}
	term.IgnoreSuspend() // it would freeze every student
	if onScreen {
		options.Log.Print(strings.Join(server.News(), ". "))
		err = serveWithConsole(f.command, server, verdict.Mode)
	} else {
		err = serveWithoutScreen(f.command, server, options)
	}
	say(f.command.ErrOrStderr(), server.LastWords()...)
	return err
}

// serveWithConsole shows the teacher's screen, and serves for as long as that is open.
func serveWithConsole(command *cobra.Command, server *class.Server, mode cells.Mode) error {
	ctx, stop := context.WithCancel(command.Context())
	defer stop()
	served := make(chan error, 1)
	go func() { served <- server.Serve(ctx) }()
	err := server.ShowConsole(ctx, mode)
	if class.OnlyConsoleFailed(err) {
		say(command.ErrOrStderr(), err.Error(), "the class goes on without this screen, until Ctrl-C")
		<-ctx.Done()
	}
	if ctx.Err() != nil {
		err = nil // a signal is an ordinary way to stop
	}
	stop()
	return errors.Join(err, <-served)
}

// serveWithoutScreen prints how to join. A code from the environment is secret, and stays out of the journal.
func serveWithoutScreen(command *cobra.Command, server *class.Server, options class.Options) error {
	invitation := server.Invitation()
	text := invitation.Command + "\n"
	if code := server.CodeToPrint(); code != "" {
		text += "class code: " + code + "\n"
	}
	text += "host key: " + invitation.Fingerprint + "\n"
	if invitation.Page != "" {
		text += "browser: " + invitation.Page + "\n"
	}
	if _, err := io.WriteString(command.OutOrStdout(), text); err != nil {
		return err
	}
	say(command.ErrOrStderr(),
		slices.Concat(options.Session.Setup.Notes(), []string{invitation.Advice}, server.News())...)
	return server.Serve(command.Context())
}

// logFile takes the log while the terminal shows the teacher's screen.
type logFile string

func (path logFile) Write(line []byte) (int, error) {
	file, err := os.OpenFile(string(path), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return 0, err
	}
	n, err := file.Write(line)
	return n, errors.Join(err, file.Close())
}
