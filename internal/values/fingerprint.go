package values

// Fingerprint returns a hash of the type's fields and their kinds, which is the same on every platform.
func (l *Layout) Fingerprint() uint64 {
	var h Hasher
	l.fingerprint(&h, map[*Layout]bool{})
	return h.Sum
}

func (l *Layout) fingerprint(h *Hasher, seen map[*Layout]bool) {
	if l == nil {
		return
	}
	h.Text(l.typ.Kind().String())
	if _, isCustom := l.catalog.Customs[l.typ]; isCustom || seen[l] {
		return
	}
	seen[l] = true
	if l.form == array {
		h.Add(uint64(l.typ.Len()))
	}
	for _, f := range l.fields {
		h.Text(f.name)
		f.fingerprint(h, seen)
	}
	l.key.fingerprint(h, seen)
	l.elem.fingerprint(h, seen)
}
