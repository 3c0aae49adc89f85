package savefile

import (
	"github.com/stance/stance/internal/engine/machine"
)

// generator writes one that is yet to be drawn from too, if the chart will draw from it.
func (w *exporter) generator() {
	x := w.Extras()
	if x.Generator.IsSet || w.Tables.Draws {
		generator := x.GeneratorAt(w.Tables, w.Cells().Birth)
		w.out.Generator, _ = generator.MarshalBinary() // It cannot fail.
		w.needsVersion2(true)
	}
}

func (in *importer) generator(from []byte, x *machine.Extras) {
	if from != nil {
		x.Generator.IsSet = in.require(x.Generator.UnmarshalBinary(from) == nil, "its generator cannot be read")
	}
}
