package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

// decodeTiles returns a block's tile IDs, row by row, without their flip flags.
func decodeTiles(text []byte, encoding, compression string, size image.Point) ([]uint32, error) {
	var ids []uint32
	var err error
	switch fold(encoding) {
	case "", "csv":
		ids, err = decodeCSV(text, size)
	case "base64":
		ids, err = decodeBase64(text, fold(compression), size)
	default:
		err = fmt.Errorf("the encoding %s is unknown; set Tile Layer Format to CSV in Map > Map Properties", Quote(encoding))
	}

	switch want := size.X * size.Y; {
	case err != nil:
		return nil, err
	case len(ids) > want:
		return nil, fmt.Errorf("it has more than the %d tiles that %d×%d calls for", want, size.X, size.Y)
	case len(ids) < want:
		return nil, fmt.Errorf("it has %d tiles, but %d×%d calls for %d", len(ids), size.X, size.Y, want)
	}
	return ids, nil
}

// decodeCSV stops at one tile too many.
func decodeCSV(text []byte, size image.Point) ([]uint32, error) {
	var ids []uint32
	for field := range bytes.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || unicode.IsSpace(c) }) {
		id, ok := parseTileID(string(field))
		if !ok {
			return nil, fmt.Errorf("at tile %d,%d, %s is not a tile number", len(ids)%size.X, len(ids)/size.X, Quote(string(field)))
		}
		if ids = append(ids, id); len(ids) > size.X*size.Y {
			break
		}
	}
	return ids, nil
}

// decodeBase64 unpacks at most one tile too many.
func decodeBase64(text []byte, compression string, size image.Point) ([]uint32, error) {
	const idBytes = 4
	packed, err := base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(withoutSpaces(text), "="))
	if err != nil {
		return nil, fmt.Errorf("its base64 is broken: %w", err)
	}
	raw, err := unpack(packed, compression, int64(size.X*size.Y+1)*idBytes)
	if err != nil {
		return nil, err
	}
	if len(raw)%idBytes != 0 {
		return nil, errors.New("its data ends in the middle of a tile")
	}
	ids := make([]uint32, len(raw)/idBytes)
	for i := range ids {
		ids[i] = binary.LittleEndian.Uint32(raw[i*idBytes:]) &^ flipFlags
	}
	return ids, nil
}

func unpack(packed []byte, compression string, mostBytes int64) ([]byte, error) {
	var source io.Reader = bytes.NewReader(packed)
	var err error
	switch compression {
	case "":
	case "gzip":
		source, err = gzip.NewReader(source)
	case "zlib":
		source, err = zlib.NewReader(source)
	case "zstd":
		source, err = unpackZstd(packed, mostBytes)
	default:
		return nil, fmt.Errorf("the compression %s is unknown; use gzip, zlib, zstd or none", Quote(compression))
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(source, mostBytes))
	}
	if err != nil {
		return nil, fmt.Errorf("its %s data is broken: %w", compression, err)
	}
	return raw, nil
}

// unpackZstd works at one go, in a buffer of our size. A stream would set aside
// as much memory as the data asked for.
func unpackZstd(packed []byte, mostBytes int64) (io.Reader, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	raw, err := decoder.DecodeAll(packed, make([]byte, 0, mostBytes))
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		err = errors.New("it has more than its size calls for")
	}
	return bytes.NewReader(raw), err
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

func withoutSpaces(text []byte) []byte {
	return bytes.Map(func(c rune) rune {
		if unicode.IsSpace(c) {
			return -1
		}
		return c
	}, text)
}
