package connect

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
)

// A code is bytes as text that survives being read aloud: Crockford's base 32,
// in groups of four, ending in a check that catches typos.
var codeEncoding = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

const (
	checkBytes  = 2
	groupLength = 4
)

// encodeCode writes data in groups of symbols. The code decodes only with the same secret, which may be nil.
func encodeCode(data, secret []byte) string {
	var groups []string
	for group := range slices.Chunk([]byte(codeSymbols(data, secret)), groupLength) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

func codeSymbols(data, secret []byte) string {
	// Hashed, because a CRC of the secret itself would give 16 of its bits away.
	salt := sha256.Sum256(secret)
	check := crc32.ChecksumIEEE(slices.Concat(salt[:], data))
	return codeEncoding.EncodeToString(binary.BigEndian.AppendUint16(slices.Clone(data), uint16(check)))
}

// decodeCode reverses encodeCode, or reports false for a typo.
func decodeCode(code string, secret []byte) ([]byte, bool) {
	code = strings.Map(normalSymbol, code)
	raw, err := codeEncoding.DecodeString(code)
	if err != nil || len(raw) <= checkBytes {
		return nil, false
	}
	data := raw[:len(raw)-checkBytes]
	return data, codeSymbols(data, secret) == code
}

// normalSymbol forgives case, separators, and letters that look like digits.
func normalSymbol(r rune) rune {
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I', r == 'L':
		return '1'
	case unicode.IsSpace(r), r == '-':
		return -1
	}
	return r
}
