package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed page
var pageFiles embed.FS

// contentTypes does not depend on the machine's own table, which may be wrong about JavaScript.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// pageEdition changes when any of the page's files does.
var pageEdition = sync.OnceValue(func() string {
	hash := sha256.New()
	files, _ := pageFiles.ReadDir("page") // they are in the binary
	for _, file := range files {
		data, _ := pageFiles.ReadFile("page/" + file.Name())
		hash.Write(data)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
})

func servePageFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, err := pageFiles.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	w.Header().Set("Cache-Control", "no-cache") // a browser may keep it, but must ask whether it has changed
	w.Header().Set("ETag", `"`+pageEdition()+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
