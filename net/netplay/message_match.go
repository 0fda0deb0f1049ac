package netplay

// start brings a follower into a match, in a new stint. The log follows.
type start struct {
	stint  uint8
	from   tick   // it keeps its own world up to this tick
	length tick   // of the log so far
	setup  []byte // only from tick 0
}

func (m *start) code(c coder) {
	c.stint(&m.stint)
	c.tick(&m.from)
	c.tick(&m.length)
	c.bytes(&m.setup, MaxData)
}

// logged is the next stretch of confirmed inputs.
type logged struct {
	tails tails
	sums  []uint64 // of the checkpoints among them
}

func (m *logged) code(c coder) {
	c.tails(&m.tails)
	list(c, &m.sums, maxLogTicks/checkpointTicks, c.word)
}

// reached says how far an entering follower is.
type reached struct {
	stint uint8
	tick  tick
	ready bool
}

func (m *reached) code(c coder) {
	c.stint(&m.stint)
	c.tick(&m.tick)
	c.flags(&m.ready)
}

// grant ends the log, and gives the follower its seats.
type grant struct {
	base  tick // the keeper's newest
	tails tails
}

func (m *grant) code(c coder) {
	c.tick(&m.base)
	c.tails(&m.tails)
}

// checksum is of a follower's world at a checkpoint.
type checksum struct {
	stint uint8
	tick  tick
	sum   uint64
}

func (m *checksum) code(c coder) {
	c.stint(&m.stint)
	c.tick(&m.tick)
	c.word(&m.sum)
}

// seal is the keeper's signed digest of all inputs up to a checkpoint.
type seal struct {
	epoch     int
	matchID   uint64
	tick      tick
	digest    uint64
	signature signature
}

func (m *seal) code(c coder) {
	c.count(&m.epoch)
	c.word(&m.matchID)
	c.tick(&m.tick)
	c.word(&m.digest)
	c.exactly(m.signature[:])
}

// done says that a follower's match is over, with its last inputs.
type done struct {
	stint    uint8
	finished bool
	tick     tick
	sum      uint64
	tails    tails
}

func (m *done) code(c coder) {
	c.stint(&m.stint)
	c.flags(&m.finished)
	c.tick(&m.tick)
	c.word(&m.sum)
	c.tails(&m.tails)
}

// end is the keeper's verdict, with the last inputs for a follower that plays.
type end struct {
	outcome Outcome
	by      string
	reason  Reason
	tick    tick
	sum     uint64
	tails   tails
}

func (m *end) code(c coder) {
	number(c, &m.outcome, Dropped)
	c.name(&m.by)
	number(c, &m.reason, Flood)
	c.tick(&m.tick)
	c.word(&m.sum)
	c.tails(&m.tails)
}

// evidence is the checksum of each tick that led up to a mismatch. It asks for
// a snapshot of the first that differs.
type evidence struct {
	stint uint8
	first tick
	sums  []uint64
}

func (m *evidence) code(c coder) {
	c.stint(&m.stint)
	c.tick(&m.first)
	list(c, &m.sums, maxEvidenceTicks, c.word)
}

// snapshot is only compared, never played. Its tick is 0 if none differs.
type snapshot struct {
	stint uint8
	tick  tick
	state []byte
}

func (m *snapshot) code(c coder) {
	c.stint(&m.stint)
	c.tick(&m.tick)
	c.bytes(&m.state, MaxData)
}
