package atlas

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// jsonNumber is a bounded number, which some tools put in quotes.
type jsonNumber float64

func (n *jsonNumber) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	value, err := parseNumber(strings.Trim(string(data), `"`))
	*n = jsonNumber(value)
	return err
}

// jsonName is a frame's name, which may be a bare number.
type jsonName string

func (n *jsonName) UnmarshalJSON(data []byte) error {
	if '0' <= data[0] && data[0] <= '9' {
		*n = jsonName(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(n))
}

// unmarshal is json.Unmarshal with errors for the person who has the file.
func unmarshal(text []byte, into *jsonFile) error {
	err := json.Unmarshal(text, into)
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) {
		return fmt.Errorf("line %d: not valid JSON: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	return withoutGoTypes(err)
}

func withoutGoTypes(err error) error {
	var wrong *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &wrong):
		return err
	case wrong.Field == "":
		return fmt.Errorf("it cannot be this %s", wrong.Value)
	}
	key := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
	return fmt.Errorf("%q cannot be this %s", strings.ToLower(key[:1])+key[1:], wrong.Value)
}

// eachEntry calls visit with the entries of an object or an array, in the file's
// order. An array's keys are "". An error says which entry of what it came from.
func eachEntry[T any](list json.RawMessage, what string, visit func(key string, entry T) error) error {
	if list == nil {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(list))
	open, err := decoder.Token()
	if err != nil || open == nil {
		return err
	}
	keyed := open == json.Delim('{')
	if !keyed && open != json.Delim('[') {
		return fmt.Errorf("%s must be a list or an object", what)
	}
	for i := 0; decoder.More(); i++ {
		key := ""
		if keyed {
			token, err := decoder.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		var entry T
		err := withoutGoTypes(decoder.Decode(&entry))
		if err == nil {
			err = visit(key, entry)
		}
		if err != nil {
			place := strconv.Itoa(i)
			if keyed {
				place = strconv.Quote(key)
			}
			return fmt.Errorf("%s[%s]: %w", what, place, err)
		}
	}
	return nil
}
