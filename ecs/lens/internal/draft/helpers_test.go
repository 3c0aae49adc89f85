package draft

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stance/stance/internal/chartdoc"
)

const guard = `{
  "version": 1,
  "name": "guard",
  "props": [
    {"name": "hp", "type": "int", "value": 10}
  ],
  "start": "patrol",
  "edges": [
    {"to": "dead", "always": true, "if": "hp <= 0"}
  ],
  "states": [
    {
      "id": "patrol",
      "name": "Patrol",
      "tags": ["soft"],
      "edges": [
        {"to": "chase", "when": "sees_player"}
      ]
    },
    {
      "id": "combat",
      "name": "Combat",
      "start": "chase",
      "states": [
        {
          "id": "chase",
          "name": "Chase",
          "edges": [
            {"to": "attack", "on": "reach"},
            {"to": "patrol", "after": 3}
          ]
        },
        {
          "id": "attack",
          "name": "Attack",
          "edges": [
            {"to": "chase", "on": "done"}
          ]
        }
      ]
    },
    {
      "id": "dead",
      "name": "Dead",
      "end": true
    }
  ],
  "tagEdges": [
    {"tag": "soft", "to": "attack", "on": "hit"}
  ]
}
`

// bench is the guard's file, open for editing.
type bench struct {
	*File
	t *testing.T
}

func openGuard(t *testing.T) bench {
	t.Helper()
	path := filepath.Join(t.TempDir(), "guard.chart.json")
	require.NoError(t, os.WriteFile(path, []byte(guard), 0o644))
	f, err := Open(path)
	require.NoError(t, err)
	return bench{f, t}
}

func (b bench) do(commands ...Command) {
	b.t.Helper()
	require.NoError(b.t, b.Do(All(commands...)))
}

func (b bench) tree() *Tree { return NewTree(b.Doc()) }

func (b bench) state(id string) *chartdoc.State { return b.tree().State(id) }

func (b bench) connect(from, to string) EdgeRef {
	b.t.Helper()
	command, ref := Connect(b.tree(), from, "", to)
	b.do(command)
	return ref
}

// edges describes edges as "from → to: label".
func (b bench) edges(refs []EdgeRef) (lines []string) {
	t := b.tree()
	for _, ref := range refs {
		from, to := t.Ends(ref)
		lines = append(lines, from+" → "+to+": "+Label(t.Edge(ref)))
	}
	return lines
}

func (b bench) onDisk() string {
	b.t.Helper()
	data, err := os.ReadFile(b.Path)
	require.NoError(b.t, err)
	return string(data)
}

func (b bench) putOnDisk(text string) {
	b.t.Helper()
	require.NoError(b.t, os.WriteFile(b.Path, []byte(text), 0o644))
}

func rename(id, name string) Command {
	return ChangeState(id, func(s *chartdoc.State) error { s.Name = name; return nil })
}

func setWhen(ref EdgeRef, condition string) Command {
	return ChangeEdge(ref, func(e *chartdoc.Edge) error { e.When = condition; return nil })
}

func at(x, y float64) chartdoc.Position { return chartdoc.Position{X: x, Y: y, Placed: true} }
