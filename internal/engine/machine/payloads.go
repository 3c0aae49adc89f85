package machine

// EachPayload calls visit with the place of each payload that the machine holds, for it to replace.
// Some are nil, and some are no longer in use.
func (m *Machine) EachPayload(visit func(*any)) {
	payloads := m.payloadList()
	for i := range payloads {
		visit(&payloads[i])
	}
	if m.rare != nil {
		m.rare.eachPayload(visit)
	}
}

func (x *Extras) eachPayload(visit func(*any)) {
	visit(&x.RootData)
	visit(&x.Queued.Data)
	for i := range x.Triggers {
		visit(&x.Triggers[i].Data)
	}
	for i := range x.Stack {
		x.Stack[i].eachPayload(visit)
	}
	for i := range x.Histories {
		x.Histories[i].eachPayload(visit)
	}
	for i := range x.Buffers.queue {
		visit(&x.Buffers.queue[i].Data)
	}
	for i := range x.Trail.ring {
		visit(&x.Trail.ring[i].Data)
	}
}

func (memory *Memory) eachPayload(visit func(*any)) {
	for i := range memory.States {
		visit(&memory.States[i].Data)
	}
	for i := range memory.Timers {
		visit(&memory.Timers[i].Data)
	}
}
