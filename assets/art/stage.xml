<!-- A stage's devices are centred on (0, 0). Nothing here is gold but the key: the view gilds what is timeless. -->
<art>
  <part name="lever-base">
    <path d="M -15 24 C -15 6 15 6 15 24 Z" fill="#8d93b8"/>
    <path d="M 3 6 Q 11 14 8 26 L 18 26 L 18 6 Z" fill="#676b94" atop="true"/>
    <path only="owned" d="M -15 24 C -15 6 15 6 15 24 Z" fill="team"/>
    <path d="M -15 24 C -15 6 15 6 15 24 Z" stroke="ink"/>
    <rect y="22.5" w="38" h="5" round="2" fill="#c9d2ea" stroke="ink" width="1.8"/>
    <ellipse y="16" rx="2.4" fill="#c9d2ea" stroke="ink" width="1.3"/>
  </part>
  <part name="lever-stick">
    <rect y="-16" w="5.4" h="32" round="2" fill="#c9d2ea" stroke="ink" width="1.8"/>
  </part>
  <part name="lever-knob">
    <ellipse rx="9" fill="#e9edfa" stroke="ink"/>
    <ellipse only="owned" rx="9" fill="team" stroke="ink"/>
    <ellipse x="-3.6" y="-4" rx="2.6" ry="1.5" turn="-45" fill="white" opacity="0.8"/>
  </part>
  <!-- A lever that latches has a grip, and a ratchet that lets it go only one way. -->
  <part name="lever-grip">
    <rect w="24" h="11" round="3" fill="#e9edfa" stroke="ink"/>
    <rect only="owned" w="24" h="11" round="3" fill="team" stroke="ink"/>
    <path d="M -8 -5 L -8 5 M 8 -5 L 8 5" stroke="ink" width="1.2"/>
  </part>
  <part name="ratchet">
    <path d="M -21 22 L -21 9 L -17 10 L -15 1 L -11 4 L -7 -3 L -4 1 L 3 -4 L 4 1 L 12 -1 L 11 4 L 19 5 L 17 10 L 21 13 L 21 22 Z" fill="#676b94" stroke="ink" width="1.6"/>
  </part>
  <part name="latch">
    <path d="M -4 0 L -4 -13 Q -4 -18 1 -18 L 8 -11 L 2 -11 L 2 0 Z" fill="#e9edfa" stroke="ink" width="1.7"/>
  </part>
  <part name="bell">
    <ellipse y="1" rx="3.6" stroke="ink" width="4.4"/>
    <ellipse y="1" rx="3.6" stroke="#c9d2ea" width="1.6"/>
    <path d="M -17 34 Q -11 28 -11 17 C -11 0 11 0 11 17 Q 11 28 17 34 Z" fill="#dbe2f5"/>
    <path d="M 3 2 Q 6 20 9 36 L 20 36 L 20 2 Z" fill="#9aa3c8" atop="true"/>
    <path d="M -14 25 L 14 25" stroke="#676b94" width="2.4" atop="true"/>
    <path d="M -6.4 19 Q -6.6 11 -3 9" stroke="white" width="2.2"/>
    <path d="M -17 34 Q -11 28 -11 17 C -11 0 11 0 11 17 Q 11 28 17 34 Z" stroke="ink"/>
    <rect y="34" w="36" h="5" round="2.5" fill="#dbe2f5" stroke="ink" width="1.8"/>
  </part>
  <part name="clapper">
    <ellipse y="38" rx="4.6" fill="#8d93b8" stroke="ink" width="1.8"/>
  </part>
  <part name="clock-case">
    <ellipse x="-20" y="-24" rx="9" ry="6.4" turn="-40" fill="#8d93b8" stroke="ink"/>
    <ellipse x="20" y="-24" rx="9" ry="6.4" turn="40" fill="#8d93b8" stroke="ink"/>
    <path d="M -16 22 L -22 31 M 16 22 L 22 31" stroke="ink" width="5"/>
    <ellipse rx="30" fill="#c9d2ea" stroke="ink" width="2.3"/>
    <ellipse rx="24.6" fill="ink"/>
  </part>
  <part name="clock-hand">
    <path d="M -3 6 L -2 -16 L -6 -16 L 0 -29 L 6 -16 L 2 -16 L 3 6 Z" stroke="ink" width="4.4"/>
    <ellipse rx="6" fill="ink"/>
    <path d="M -3 6 L -2 -16 L -6 -16 L 0 -29 L 6 -16 L 2 -16 L 3 6 Z" fill="white"/>
    <ellipse rx="3.8" fill="white"/>
  </part>
  <part name="key">
    <path d="M -4 -3 L 18 -3 L 18 10 L 13 10 L 13 6 L 10 6 L 10 9 L 6 9 L 6 3 L -4 3 Z" fill="gold" stroke="ink" width="1.8"/>
    <ellipse x="-10" rx="9.4" fill="gold" stroke="ink" width="1.9"/>
    <ellipse x="-10" rx="3.8" fill="ink"/>
    <path d="M -16.4 -2 Q -15 -6.4 -11 -6.6 M 2 -0.8 L 15 -0.8" stroke="white" width="1.4" opacity="0.85"/>
  </part>
  <part name="keyhole">
    <path d="M -11 -12 L 11 -12 L 11 5 Q 10 12 0 15 Q -10 12 -11 5 Z" fill="gold" stroke="ink"/>
    <ellipse y="-3.6" rx="3.8" fill="ink"/>
    <path d="M 0 -4 L -3.2 8 L 3.2 8 Z" fill="ink"/>
  </part>
  <part name="peach">
    <path d="M 0 -14 C 8 -8 16 -6 15 4 C 14 14 4 15 0 13 C -4 15 -14 14 -15 4 C -16 -6 -8 -8 0 -14 Z" fill="#ffd2b8"/>
    <ellipse x="3" y="-9" rx="15" ry="13" fill="#ff8fa8" atop="true"/>
    <path d="M 0 -13 Q -7 -2 -2 9" stroke="#d9587e" width="1.4"/>
    <ellipse x="8" y="-2" rx="3" ry="1.7" turn="55" fill="white" opacity="0.8"/>
    <path d="M 0 -14 C 8 -8 16 -6 15 4 C 14 14 4 15 0 13 C -4 15 -14 14 -15 4 C -16 -6 -8 -8 0 -14 Z" stroke="ink"/>
    <path d="M 0 13 Q -9 6 -18 13 Q -8 20 0 13 Z M 0 13 Q 9 6 18 13 Q 8 20 0 13 Z" fill="#4fc47a" stroke="ink" width="1.5"/>
  </part>
  <part name="halo">
    <ellipse rx="32" fill="#fff0b8" opacity="0.07"/>
    <ellipse rx="26" fill="#fff0b8" opacity="0.09"/>
    <ellipse rx="20" fill="#fff0b8" opacity="0.12"/>
  </part>
  <!-- Half a cell of spikes, standing on (0, 0). -->
  <part name="spike">
    <path d="M -7 0 L 0 -20 L 7 0 Z" fill="#e9edfa"/>
    <path d="M 0 -22 L 1.4 1 L 9 1 Z" fill="#9aa3c8" atop="true"/>
    <path d="M -7 0 L 0 -20 L 7 0 Z" stroke="ink" width="1.7"/>
  </part>
  <part name="lift">
    <path d="M -30 6 L -14 17 L 14 17 L 30 6 Z" fill="#676b94" stroke="ink" width="1.8"/>
    <rect w="95" h="15" round="4" fill="#8d93b8"/>
    <rect y="-6" w="98" h="7" fill="#dbe2f5" atop="true"/>
    <path d="M -34 7 L -29 -1 M -24 7 L -19 -1 M 34 7 L 29 -1 M 24 7 L 19 -1" stroke="#4d4f78" width="3" atop="true"/>
    <rect w="95" h="15" round="4" stroke="ink"/>
    <ellipse x="-41" y="2" rx="1.6" fill="ink"/>
    <ellipse x="41" y="2" rx="1.6" fill="ink"/>
  </part>
  <part name="cog">
    <path d="M -11 0 L 11 0 M 0 -11 L 0 11 M -7.8 -7.8 L 7.8 7.8 M -7.8 7.8 L 7.8 -7.8" stroke="ink" width="6.4"/>
    <ellipse rx="10" fill="ink"/>
    <path d="M -11 0 L 11 0 M 0 -11 L 0 11 M -7.8 -7.8 L 7.8 7.8 M -7.8 7.8 L 7.8 -7.8" stroke="#c9d2ea" width="3"/>
    <ellipse rx="8.2" fill="#c9d2ea"/>
    <ellipse rx="3" fill="ink"/>
  </part>
  <part name="pit-eyes">
    <path d="M -11 -4 L -3 0 C -4 5 -12 4 -11 -4 Z M 11 -4 L 3 0 C 4 5 12 4 11 -4 Z" fill="#ff6a8a"/>
  </part>
  <part name="shrine">
    <rect x="-27" y="-8" w="9" h="76" fill="#e2574c" stroke="ink"/>
    <rect x="27" y="-8" w="9" h="76" fill="#e2574c" stroke="ink"/>
    <rect x="-27" y="27" w="14" h="10" round="2" fill="coat" stroke="ink"/>
    <rect x="27" y="27" w="14" h="10" round="2" fill="coat" stroke="ink"/>
    <rect y="-36" w="78" h="7" round="1.5" fill="#e2574c" stroke="ink"/>
    <rect y="-43" w="11" h="13" round="1.5" fill="fur" stroke="ink" width="1.7"/>
    <path d="M -42 -54 L -39 -46 Q 0 -43 39 -46 L 42 -54 Z" fill="#e2574c" stroke="ink"/>
    <path d="M -50 -63 Q 0 -53 50 -63 L 46 -53 Q 0 -47 -46 -53 Z" fill="#3fae8c" stroke="ink"/>
    <path d="M -44 -59 Q 0 -52.4 44 -59" stroke="#9fe8c4" width="1.3"/>
  </part>
  <part name="shrine-light">
    <path d="M -23 32 L -23 -34 L 23 -34 L 23 32 Z" fill="#ffe08a" opacity="0.7"/>
    <path d="M -17 32 L -17 -12 C -17 -34 17 -34 17 -12 L 17 32 Z" fill="#fff3c4" opacity="0.85"/>
    <path d="M -10 32 L -10 -8 C -10 -22 10 -22 10 -8 L 10 32 Z" fill="white" opacity="0.9"/>
  </part>
  <part name="shrine-doors">
    <rect y="-1" w="46" h="66" fill="#37324f" stroke="ink"/>
    <path d="M -12 -33 L -12 32 M 12 -33 L 12 32 M -22 -17 L 22 -17 M -22 0 L 22 0 M -22 16 L 22 16" stroke="#57507a" width="1.6"/>
    <path d="M 0 -33 L 0 32" stroke="ink"/>
  </part>
  <part name="lantern-dark">
    <path d="M 0 0 L 0 8" stroke="ink" width="1.5"/>
    <ellipse y="16" rx="7" ry="8.6" fill="#676b94" stroke="ink" width="1.7"/>
    <path d="M -3.4 7.6 L 3.4 7.6 M -3.4 24.6 L 3.4 24.6" stroke="ink" width="2.6"/>
  </part>
  <part name="lantern-lit">
    <ellipse y="16" rx="17" fill="#fff0b8" opacity="0.14"/>
    <ellipse y="16" rx="12" fill="#fff0b8" opacity="0.2"/>
    <path d="M 0 0 L 0 8" stroke="ink" width="1.5"/>
    <ellipse y="16" rx="7" ry="8.6" fill="#fff0b8" stroke="ink" width="1.7"/>
    <ellipse y="16" rx="2.8" ry="8" stroke="#ffb03b" width="1"/>
    <path d="M -3.4 7.6 L 3.4 7.6 M -3.4 24.6 L 3.4 24.6" stroke="ink" width="2.6"/>
  </part>

  <!-- The marks that tell wires apart, which no player wears. -->
  <part name="wire-disc"><ellipse rx="4.4" fill="white"/></part>
  <part name="wire-peak"><path d="M 0 -5.6 L 5.2 3.8 L -5.2 3.8 Z" fill="white"/></part>
  <part name="wire-square"><rect w="8" h="8" round="0.8" fill="white"/></part>
  <part name="wire-plus"><path d="M -4.2 0 L 4.2 0 M 0 -4.2 L 0 4.2" stroke="white" width="2.8"/></part>
  <part name="wire-zigzag"><path d="M -4.4 3.6 L -4.4 -3.6 L 0 1.6 L 4.4 -3.6 L 4.4 3.6" stroke="white" width="2"/></part>
  <part name="wire-bow"><path d="M -5 -4.4 L 5 4.4 L 5 -4.4 L -5 4.4 Z" fill="white"/></part>
  <part name="wire-ring"><ellipse rx="3.8" stroke="white" width="2.2"/></part>
  <part name="wire-foe">
    <path d="M -6 2 C -6 -8 6 -8 6 2 Q 6 4.4 0 4.4 Q -6 4.4 -6 2 Z" fill="white"/>
    <path d="M -2 -1.4 L -2 0.6 M 2 -1.4 L 2 0.6" stroke="#808080" width="1.6"/>
  </part>
  <part name="looping">
    <path d="M 0 0 C -6 -10 -14 -6 -14 0 C -14 6 -6 10 0 0 C 6 -10 14 -6 14 0 C 14 6 6 10 0 0 Z" stroke="ink" width="6.4"/>
    <path d="M 0 0 C -6 -10 -14 -6 -14 0 C -14 6 -6 10 0 0 C 6 -10 14 -6 14 0 C 14 6 6 10 0 0 Z" stroke="white" width="3"/>
  </part>

  <rig name="lever">
    <bone name="ratchet"/>
    <bone name="stick" part="lever-stick" y="17"/>
    <bone name="knob" parent="stick" part="lever-knob" y="-33"/>
    <bone name="mark" parent="knob" part="mark" scale="0.85"/>
    <bone name="base" part="lever-base"/>
  </rig>
  <rig name="bell">
    <bone name="clapper" part="clapper" y="-21"/>
    <bone name="bell" part="bell" y="-21"/>
  </rig>
  <rig name="clock">
    <bone name="case" part="clock-case"/>
  </rig>
  <rig name="lift">
    <bone name="deck" part="lift"/>
  </rig>
  <rig name="key">
    <bone name="halo" parent="float" part="halo"/>
    <bone name="float"/>
    <bone name="prize" parent="float" part="key"/>
    <bone name="sparkles" parent="float" part="sparkles" scale="0.85"/>
  </rig>
  <rig name="peach">
    <bone name="halo" parent="float" part="halo"/>
    <bone name="float"/>
    <bone name="prize" parent="float" part="peach"/>
    <bone name="sparkles" parent="float" part="sparkles" scale="0.85"/>
  </rig>
  <rig name="goal">
    <bone name="halo" y="-8" scale="2.6"/>
    <bone name="light" part="shrine-light"/>
    <bone name="doors" part="shrine-doors"/>
    <bone name="shrine" part="shrine"/>
    <bone name="left-lantern" part="lantern-dark" x="-43" y="-49"/>
    <bone name="right-lantern" part="lantern-dark" x="43" y="-49"/>
  </rig>
</art>
