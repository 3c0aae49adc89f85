// Package component has what a game's logic names: charts, their machines, and sprites.
// It does not import Ebitengine, so it also runs on servers and in tests.
//
// A chart is built once and shared. It is a donburi component type, and its value
// on an entity is a machine. Package ecs ticks the machines of a world.
//
//   - To declare states and edges: [NewChart], [StateBuilder], [EdgeBuilder], [EnterWith].
//   - To reach a machine: [Chart.Get], or [Chart.NewMachine] with no world.
//   - To change state: [Machine.Send], [Machine.Change], [Machine.Push], [Machine.Queue],
//     [Machine.Buffer]. Each answers with a [Result].
//   - To choose among edges: [EdgeBuilder.Priority], [EdgeBuilder.Cooldown], [EdgeBuilder.Weight],
//     [Machine.BufferFirstOf]. To ask ahead: [Machine.Can], [Machine.AppendOpenEvents].
//   - To wait: [EdgeBuilder.After], [EdgeBuilder.AfterBetween], [EdgeBuilder.HeldFor], [StateBuilder.Sequence].
//   - To keep a state: [Machine.Lock], [StateBuilder.LockFor], [StateBuilder.ExitGuard].
//     To keep out of one: [StateBuilder.EnterGuard].
//   - To give states data: [Data], [EdgeBuilder.Payload], [StateBuilder.Meta], [Machine.FirstTime].
//   - To name props and events with types: [NewProp], [NewEvent].
//   - To draw numbers that are saved and rolled back: [Machine.Rand], [Machine.Seed].
//   - To read a chart: [Chart.Root], [Chart.State], [State.Edges].
//   - To hold time: [Machine.Pause], [Machine.Freeze], [Machine.SetTimeScale].
//   - To react after the frame: [StateBuilder.OnEntered], [Machine.Subscribe].
//   - To animate: [Sprite], [Sheet], [StateBuilder.Animation], [EdgeBuilder.AtEnd].
//   - To save and rewind: [Machine.MarshalJSON], [Payload], [Machine.Snapshot].
//
// Misuse panics, bad data returns an error, and a refusal in play is a [Result].
// A built chart is safe on any number of goroutines. A builder is not, and a machine
// belongs to the goroutine of its world.
package component
