package chartdoc

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ReadFile returns a file's bytes, but no more than [Parse] needs to refuse it
// for its size. Give it fsys.Open, or [OpenPath].
func ReadFile(open func(name string) (fs.File, error), name string) ([]byte, error) {
	f, err := open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	return data, errors.Join(err, f.Close())
}

// OpenPath opens a path of the operating system.
func OpenPath(path string) (fs.File, error) { return os.Open(path) }

// WriteFile replaces a file in one step, so that no reader sees half of it and
// a failure leaves the old one. It follows links and keeps permissions.
func WriteFile(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 { // a rename would not heed it
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
	}
	temp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	err = errors.Join(err, temp.Chmod(mode), temp.Sync(), temp.Close())
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	return nil
}
