package game

import "bytes"

// save writes the round to memory. A file would do as well.
func (g *Game) save() error {
	var file bytes.Buffer
	err := g.world.Save(&file)
	if err == nil {
		g.quickSave = file.Bytes()
	}
	return err
}

// load brings back what save wrote. It is refused if a state has been edited out of its chart since.
func (g *Game) load() error {
	g.rewinder.Reset()
	g.worldChanged()
	return g.world.Load(bytes.NewReader(g.quickSave))
}
