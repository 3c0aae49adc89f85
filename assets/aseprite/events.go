package aseprite

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/stance/stance/component"
)

const maxFrameEvents = 32

// celEvents is what one cel's user data sends.
type celEvents struct {
	moment int
	events []string
}

// eventsIn reads user data such as "event:step, event:dust". It stops at the
// first event that is over a frame's limit.
func eventsIn(userData string) (events []string) {
	for field := range strings.FieldsFuncSeq(userData, func(r rune) bool { return strings.ContainsRune(",;\r\n", r) }) {
		key, event, _ := strings.Cut(field, ":")
		event = strings.TrimSpace(event)
		if strings.EqualFold(strings.TrimSpace(key), "event") && event != "" && !slices.Contains(events, event) {
			events = append(events, event)
		}
		if len(events) > maxFrameEvents {
			break
		}
	}
	return events
}

// eventsOrWord also takes user data that is just one word, such as "footstep", for
// an event. It is only for raw files: a game that loads an export relies on such
// words being passed over.
func eventsOrWord(userData string) []string {
	word := strings.TrimSpace(userData)
	outsideWord := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.", r)
	}
	if word != "" && !strings.ContainsFunc(word, outsideWord) {
		return []string{word}
	}
	return eventsIn(userData)
}

// addEvents gives each frame the events of its moment, each of them once.
func addEvents(sheet *component.Sheet, t timeline, cels []celEvents) error {
	byMoment := map[int][]string{}
	for _, cel := range cels {
		for _, event := range cel.events {
			if slices.Contains(byMoment[cel.moment], event) {
				continue
			}
			if len(byMoment[cel.moment]) == maxFrameEvents {
				return fmt.Errorf("frame %d is over the limit of %d events", cel.moment, maxFrameEvents)
			}
			byMoment[cel.moment] = append(byMoment[cel.moment], event)
		}
	}
	for frame, moment := range t.moments {
		for _, event := range byMoment[moment] {
			if err := sheet.AddEvent("", frame, event); err != nil {
				return err
			}
		}
	}
	return nil
}
