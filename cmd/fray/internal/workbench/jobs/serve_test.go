package jobs

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"fray/cmd/fray/internal/cli"
	"fray/cmd/fray/internal/workbench/work"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const duel = `# A comment that must stay.
format: 1
name: The duel
rules: rules.yaml
sides:
  Party:
    - {name: Knight,   class: fighter, base_hp: 5, armor: medium, weapon: sword}   # so must this
  Goblins:
    - name: Goblin
      count: 2   # and this
      hp: 4
      weapon: {damage: d6}
`

func folderWith(t testing.TB, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		write(t, filepath.Join(dir, name), text)
	}
	return dir
}

func duelFolder(t testing.TB) string {
	return folderWith(t, map[string]string{
		"duel.yaml":    duel,
		"rules.yaml":   "format: 1\nextends: blood-sport\nname: My game\n",
		"study.yaml":   "format: 1\nname: Armor\nscenario: duel.yaml\nquestions:\n  - name: Which armor?\n    vary: {Knight.armor: [none, heavy]}\n",
		"balance.yaml": "format: 1\nchecks:\n  - name: The knight has a chance\n    scenario: duel.yaml\n    metric: Party.win\n    between: [5%, 99.9%]\n",
	})
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func read(path string) string { return string(must(os.ReadFile(path))) }

// serve runs fray serve, and returns the address on its first line.
func serve(t testing.TB, dir, port string) (address string, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	reader, writer := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer writer.Close()
		cli.Main(ctx, []string{"serve", dir, "--port", port, "--no-browser"}, writer, io.Discard)
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		<-ended
	})
	t.Cleanup(stop)
	line, _ := bufio.NewReader(reader).ReadString('\n')
	address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	if address == "" {
		t.Fatalf("the first line is %q", line)
	}
	return address, stop
}

// fray runs a command, as a shell would read it, in the current folder.
func fray(t testing.TB, command string, more ...string) string {
	t.Helper()
	words := strings.Split(string(must(exec.Command("sh", "-c", `printf '%s\0' `+command).Output())), "\x00")
	var stdout, stderr bytes.Buffer
	if code := cli.Main(t.Context(), append(words[1:len(words)-1], more...), &stdout, &stderr); code != 0 {
		t.Fatalf("%s: exit %d: %s", command, code, &stderr)
	}
	return stdout.String()
}

type object = map[string]any

type reply struct {
	Fault                                        *work.Fault
	HTML                                         map[string]string
	Drafts                                       map[string]work.Draft
	Statuses                                     []work.Status
	File, Example, Report, Command, Text, Notice string
	NeedsSaving                                  bool
	Changes, Scenarios                           []string
	Data                                         []byte
	Pack                                         *work.Pack
}

// client keeps the work as a page does.
type client struct {
	work.Work
	t             testing.TB
	address, home string
}

func newClient(t testing.TB, dir, file string) *client {
	address, _ := serve(t, dir, "0")
	page := must(http.Get(address))
	defer page.Body.Close()
	home := regexp.MustCompile(`data-home="(\w+)"`).FindSubmatch(must(io.ReadAll(page.Body)))[1]
	return &client{work.Work{File: file, Drafts: map[string]work.Draft{}}, t, address, string(home)}
}

func (c *client) request(ctx context.Context, route string, posted object) *http.Request {
	body := object{"home": c.home, "file": c.File, "drafts": c.Drafts, "example": c.Example, "changes": c.Changes}
	maps.Copy(body, posted)
	return must(http.NewRequestWithContext(ctx, http.MethodPost, c.address+"api/"+route, bytes.NewReader(must(json.Marshal(body)))))
}

// until reads replies up to the first that isEnough, or the last.
func (c *client) until(route string, posted object, isEnough func(reply) bool) (last reply) {
	response := must(http.DefaultClient.Do(c.request(c.t.Context(), route, posted)))
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		c.t.Fatalf("%s: %s", route, must(io.ReadAll(response.Body)))
	}
	for decoder := json.NewDecoder(response.Body); !isEnough(last) && decoder.More(); {
		last = reply{}
		if err := decoder.Decode(&last); err != nil {
			c.t.Fatal(err)
		}
	}
	return last
}

func (c *client) try(route string, posted object) reply {
	return c.until(route, posted, func(reply) bool { return false })
}

func (c *client) post(route string, posted object) reply {
	c.t.Helper()
	r := c.try(route, posted)
	if r.Fault != nil {
		c.t.Fatalf("%s: %+v", route, r.Fault)
	}
	return r
}

func (c *client) open(route, name string) {
	c.t.Helper()
	r := c.post(route, object{"name": name, "text": name})
	c.File, c.Example, c.Changes = r.File, r.Example, nil
	maps.Copy(c.Drafts, r.Drafts)
}

func (c *client) set(changes ...string) {
	c.t.Helper()
	for _, change := range changes {
		r := c.post("edit", object{"edit": object{"kind": "set", "value": change}})
		maps.Copy(c.Drafts, r.Drafts)
		c.Changes = append(c.Changes, r.Changes...)
	}
}

func (c *client) odds() reply {
	return c.until("odds", nil, func(r reply) bool { return r.Report != "" })
}

func (c *client) refused(route string, posted object, want string) {
	c.t.Helper()
	if r := c.try(route, posted); r.Fault == nil || !strings.Contains(r.Fault.Problem, want) {
		c.t.Errorf("%s %.80v gave %+v, want a fault with %q", route, posted, r.Fault, want)
	}
}
