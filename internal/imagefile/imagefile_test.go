package imagefile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLoadReadsGoodImagesAndNamesWhatIsWrongWithOthers(t *testing.T) {
	var good bytes.Buffer
	require.NoError(t, png.Encode(&good, image.NewNRGBA(image.Rect(0, 0, 3, 2))))
	huge := bytes.Clone(good.Bytes())
	binary.BigEndian.PutUint32(huge[16:], 50_000) // the width, in the header
	binary.BigEndian.PutUint32(huge[20:], 50_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	files := fstest.MapFS{
		"good": {Data: good.Bytes()},
		"cut":  {Data: good.Bytes()[:45]},
		"huge": {Data: huge},
		"text": {Data: []byte("not an image")},
	}

	img, err := Load(files, "good")
	require.NoError(t, err)
	assert.Equal(t, image.Pt(3, 2), img.Bounds().Size())
	for name, want := range map[string]string{"cut": "png", "huge": "50000×50000 pixels are over the limit", "text": "export a PNG"} {
		_, err = Load(files, name)
		assert.ErrorContains(t, err, want, name)
	}
	_, err = Load(files, "absent")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestReadingStopsAtTheLimit(t *testing.T) {
	long := make([]byte, 1<<20+1)
	_, err := ReadFile(fstest.MapFS{"long": {Data: long}}, "long", 1<<20)
	assert.EqualError(t, err, "the file is over the limit of 1 MiB")
	_, err = ReadAtMost(bytes.NewReader(long), 1<<20)
	assert.EqualError(t, err, "the file is over the limit of 1 MiB")
}
