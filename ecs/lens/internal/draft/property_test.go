package draft

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/stance/stance/internal/chartdoc"
)

func TestAnyEditsReopenTheSameAndUndoToTheSameBytes(t *testing.T) {
	rich, err := os.ReadFile("../../../../assets/chartfile/testdata/v1.chart.json")
	require.NoError(t, err)
	sources := []string{
		guard, string(rich), `{"version": 1, "name": "empty"}`,
		"\ufeff" + strings.NewReplacer("\n", "\r\n", "  ", "\t").Replace(guard),
	}
	path := filepath.Join(t.TempDir(), "any.chart.json")
	rapid.Check(t, func(t *rapid.T) {
		source := rapid.SampledFrom(sources).Draw(t, "source")
		require.NoError(t, os.WriteFile(path, []byte(source), 0o644))
		f, err := Open(path)
		require.NoError(t, err)
		for range rapid.IntRange(1, 40).Draw(t, "edits") {
			before := f.Doc()
			switch rapid.IntRange(0, 11).Draw(t, "action") {
			case 7:
				f.Undo()
			case 8:
				f.Redo()
			default:
				if f.Do(anyCommand(t, NewTree(before))) != nil {
					require.Same(t, before, f.Doc())
				}
			}
			requireSound(t, NewTree(f.Doc()))
		}

		edited := f.Doc()
		require.NoError(t, f.Save())
		reopened, err := Open(path)
		require.NoError(t, err)
		require.True(t, reopened.Doc().Equal(edited))
		require.Equal(t, NewPicture(NewTree(edited), nil), NewPicture(NewTree(reopened.Doc()), nil))
		require.ElementsMatch(t, Problems(NewTree(edited), nil), Problems(NewTree(reopened.Doc()), nil))

		steps := 0
		for ; f.CanUndo(); steps++ {
			f.Undo()
		}
		require.NoError(t, f.Save())
		restored, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, source, string(restored))
		for range steps {
			f.Redo()
		}
		require.True(t, f.Doc().Equal(reopened.Doc()))
	})
}

// requireSound checks what no edit may break: ids, the ends of edges, and starts.
func requireSound(t *rapid.T, tree *Tree) {
	require.False(t, tree.Hidden())
	for _, e := range tree.Doc.Edges() {
		require.NotNil(t, tree.State(e.To))
	}
	for _, s := range tree.states {
		if s.Start != "" {
			require.True(t, tree.inside(tree.State(s.Start), tree.StartScope(s)), "the start of %q", s.Name)
		}
	}
}

func anyCommand(t *rapid.T, tree *Tree) Command {
	ids := []string{Root}
	for s := range tree.Doc.Root.Descendants() {
		ids = append(ids, s.ID)
	}
	id := func() string { return ids[rapid.IntRange(0, len(ids)-1).Draw(t, "state")] } // by place, since ids are random
	some := func() []string { return []string{id(), id()} }
	text := func() string {
		return rapid.OneOf(rapid.SampledFrom([]string{"", "hit", "Transition 2", "hp < 3", "12", "1.5s", `a "b", c\`}), rapid.String()).Draw(t, "text")
	}
	spot := func() chartdoc.Position { return at(rapid.Float64Range(-999, 999).Draw(t, "x"), 20) }
	edge := func() EdgeRef { return rapid.SampledFrom(append(tree.Refs(), EdgeRef{})).Draw(t, "edge") }
	commands := map[string]func() Command{
		"add":     func() Command { return AddState(tree.NewID(), id(), spot()) },
		"place":   func() Command { return Place(map[string]chartdoc.Position{id(): spot()}) },
		"move":    func() Command { return Move(some(), id()) },
		"delete":  func() Command { return DeleteStates([]string{id()}) },
		"kind":    func() Command { return SetKind(id(), chartdoc.Kind(rapid.IntRange(0, 3).Draw(t, "kind"))) },
		"toggle":  func() Command { return ToggleStart(id()) },
		"start":   func() Command { return SetStart(id(), id()) },
		"id":      func() Command { return SetID(id(), text()) },
		"prop":    func() Command { return AddProp },
		"events":  func() Command { return RenameEvent("hit", text()) },
		"trigger": func() Command { return TypeTrigger(edge(), text(), nil) },
		"source": func() Command {
			command, _ := MoveSource(tree, edge(), id())
			return command
		},
		"event":    func() Command { return RenameEdge(edge(), text()) },
		"retarget": func() Command { return Retarget(edge(), id()) },
		"reorder":  func() Command { return Reorder(edge(), rapid.IntRange(-1, 4).Draw(t, "index")) },
		"unlink":   func() Command { return DeleteEdges(edge()) },
		"connect": func() Command {
			command, _ := Connect(tree, id(), rapid.SampledFrom([]string{"", "", "soft"}).Draw(t, "tag"), id())
			return command
		},
		"paste": func() Command {
			command, _ := Copy(tree, some(), func(string) chartdoc.Position { return spot() }).Paste(tree, id(), spot())
			return command
		},
		"state": func() Command {
			name, list := text(), ParseNames(text())
			return ChangeState(id(), func(s *chartdoc.State) error {
				if s.ID != Root {
					s.Name = name
				}
				s.Tags, s.Handlers[chartdoc.Enter], s.Clips = list, list, []chartdoc.Clip{{Name: name}}
				return nil
			})
		},
		"edge": func() Command {
			condition, delay := text(), ParseDelay(text())
			return ChangeEdge(edge(), func(e *chartdoc.Edge) error { e.If, e.After, e.Force = condition, delay, !e.Force; return nil })
		},
	}
	return commands[rapid.SampledFrom(slices.Sorted(maps.Keys(commands))).Draw(t, "command")]()
}
