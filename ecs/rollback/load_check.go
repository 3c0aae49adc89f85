package rollback

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"unsafe"

	"github.com/stance/stance/component"
	"github.com/stance/stance/internal/census"
	"github.com/stance/stance/internal/values"
)

// check reads a scene for the first time.
func (l *sceneLoader) check() error {
	if err := l.checkEntities(); err != nil {
		return err
	}
	return l.checkMachines()
}

func (l *sceneLoader) checkEntities() error {
	for _, saved := range l.from.Entities {
		if saved.ID == 0 || l.entries[saved.ID] != nil {
			return fmt.Errorf("it is damaged: the id %d is 0, or that of two entities", saved.ID)
		}
		// Each has an entry of its own, since entities may be the keys of a map.
		l.entries[saved.ID] = values.AnotherGone()
	}
	for _, saved := range l.from.Entities {
		kinds, err := l.kindsOf(saved)
		if err != nil {
			return fmt.Errorf("entity %d: %w", saved.ID, err)
		}
		l.wanted = append(l.wanted, census.Wanted{Identity: census.Identity{Number: saved.Number, Origin: saved.Origin}, Kinds: kinds})
	}
	return l.checkHierarchy()
}

// kindsOf returns the charts and components that an entity is to have, and tries their values.
func (l *sceneLoader) kindsOf(saved savedEntity) (kinds []*census.Kind, err error) {
	for _, name := range saved.Charts {
		chart, err := l.chart(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(kinds, l.kinds.Of(chart)) {
			return nil, fmt.Errorf("it has chart %q twice", name)
		}
		kinds = append(kinds, l.kinds.Of(chart))
	}
	var twice *census.Kind
	err = l.components(saved, func(kind *census.Kind, value unsafe.Pointer) {
		if slices.Contains(kinds, kind) {
			twice = kind
		}
		kinds = append(kinds, kind)
		l.hierarchy.Note(l.entries[saved.ID], kind.Type, value)
	})
	switch {
	case err != nil:
		return nil, err
	case twice != nil:
		return nil, fmt.Errorf("two of its components are mapped to %q", twice.Type.Name())
	case len(kinds) == 0:
		return nil, errors.New("it has no chart and no component")
	}
	return kinds, nil
}

// components reads each component of an entity into a new value, which begins as the type's default.
func (l *sceneLoader) components(saved savedEntity, use func(*census.Kind, unsafe.Pointer)) error {
	for _, name := range slices.Sorted(maps.Keys(saved.Components)) {
		kind, err := l.component(name)
		if err != nil {
			return err
		}
		if kind == nil {
			continue
		}
		value := kind.Type.New()
		if err := l.decoder.Decode(kind.Layout, value, saved.Components[name], name); err != nil {
			return err
		}
		use(kind, value)
	}
	return nil
}

func (l *sceneLoader) checkHierarchy() error {
	for _, saved := range l.from.Entities {
		if err := l.hierarchy.Check(l.entries[saved.ID]); err != nil {
			return fmt.Errorf("it is damaged: entity %d: %w", saved.ID, err)
		}
	}
	return nil
}

// checkMachines holds the list of machines against the entities' charts, and tries each machine.
func (l *sceneLoader) checkMachines() error {
	type place struct {
		entity uint64
		chart  string
	}
	expected := map[place]bool{}
	for _, saved := range l.from.Entities {
		for _, name := range saved.Charts {
			expected[place{saved.ID, name}] = true
		}
	}
	sharedLeft := map[place]bool{}
	for name, chart := range l.chartNamed {
		sharedLeft[place{0, name}] = chart != nil && scopeOf(chart) != component.Local
	}
	for _, saved := range l.from.Machines {
		_, err := l.chart(saved.Chart)
		at := place{saved.Entity, saved.Chart}
		switch {
		case err != nil:
			return err
		case !expected[at] && !sharedLeft[at]:
			return fmt.Errorf("a machine of chart %q has no place on entity %d: the save is damaged, or the chart's scope has changed", at.chart, at.entity)
		}
		delete(expected, at)
		delete(sharedLeft, at)
		if _, err := l.parseMachine(saved); err != nil {
			return fmt.Errorf("%s: chart %q: %w", entityName(saved.Entity), saved.Chart, err)
		}
	}
	for at := range expected {
		return fmt.Errorf("it is damaged: entity %d has chart %q and no machine for it", at.entity, at.chart)
	}
	return nil
}

func entityName(id uint64) string {
	if id == 0 {
		return "the shared machine"
	}
	return fmt.Sprintf("entity %d", id)
}
