<!-- Props and missiles are centred on (0, 0), and the simulation turns them. -->
<art>
  <part name="crate">
    <rect w="31" h="31" round="3" fill="#e0a565" stroke="ink"/>
    <rect only="owned" w="31" h="31" round="3" fill="team" stroke="ink"/>
    <rect w="21" h="21" round="1" fill="#b4743d"/>
    <path d="M -3.5 -10 L -3.5 10 M 3.5 -10 L 3.5 10" stroke="#8f5630" width="1"/>
    <path d="M -10.5 7 L 7 -10.5 L 10.5 -10.5 L 10.5 -7 L -7 10.5 L -10.5 10.5 Z" fill="#e0a565" stroke="#6b3f2a" width="1"/>
    <rect w="21" h="21" round="1" stroke="ink" width="1.3"/>
    <path d="M -12 -13.2 L 12 -13.2" stroke="white" width="1.1" opacity="0.45"/>
  </part>
  <part name="boulder">
    <ellipse rx="23.5" fill="#9a94b8"/>
    <path d="M -26 4 L -10 13 L 6 12 L 17 2 L 19 -18 L 30 0 L 20 28 L -22 28 Z" fill="#756e98" atop="true"/>
    <path d="M -17 -8 L -10 -17 L 1 -19 L -6 -11 Z" fill="#c6c1dd"/>
    <path d="M 8 -22 L 6 -13 L 11 -8 M -22 6 L -14 4 L -10 8 M 4 23 L 6 16" stroke="ink" width="1.4"/>
    <ellipse x="-3" y="2" rx="2.6" ry="2" fill="#756e98"/>
    <ellipse x="6" y="1" rx="1.4" fill="#756e98"/>
    <ellipse only="owned" rx="21" stroke="team" width="5"/>
    <ellipse rx="23.5" stroke="ink" width="2.3"/>
  </part>
  <part name="plank">
    <rect w="159" h="15" round="3" fill="#e0a565"/>
    <rect y="6" w="162" h="6" fill="#b4743d" atop="true"/>
    <path d="M -58 -2.4 Q -36 -4 -14 -2 M 10 1 Q 32 -1 56 0.6 M -36 2 L -22 1.6 M 18 -3.4 L 30 -3.6" stroke="#8f5630" width="1"/>
    <ellipse x="-8" y="0.4" rx="3" ry="1.6" stroke="#8f5630" width="1"/>
    <rect x="-72" w="17" h="18" fill="#756e98" stroke="ink" width="1.3" atop="true"/>
    <rect x="72" w="17" h="18" fill="#756e98" stroke="ink" width="1.3" atop="true"/>
    <rect only="owned" x="-62" w="37" h="18" fill="team" stroke="ink" width="1.3" atop="true"/>
    <rect only="owned" x="62" w="37" h="18" fill="team" stroke="ink" width="1.3" atop="true"/>
    <ellipse x="-71.5" rx="1.7" fill="ink"/>
    <ellipse x="71.5" rx="1.7" fill="ink"/>
    <path d="M -76 -5.2 L 76 -5.2" stroke="white" width="1.1" opacity="0.45"/>
    <rect w="159" h="15" round="3" stroke="ink"/>
  </part>
  <part name="pillar">
    <rect w="28" h="88" fill="#c6c1dd"/>
    <rect x="10" w="9" h="88" fill="#9a94b8" atop="true"/>
    <path d="M -7 -32 L -7 32 M 0 -32 L 0 32 M 7 -32 L 7 32" stroke="#756e98" width="1.6"/>
    <path d="M -14 -24 L -7 -21 L -4 -15 M 14 16 L 7 20 L 8 26" stroke="ink" width="1.3"/>
    <path y="-16" d="M -14 51 L -14 33 Q -8 31 -8 39 Q -2 38 -2 45 Q 5 44 6 51 Z" fill="#5f8f7c"/>
    <rect only="owned" w="28" h="22" fill="team" stroke="ink" width="1.3"/>
    <rect w="28" h="88" stroke="ink"/>
    <rect y="-41" w="31" h="13" round="2.5" fill="#ddd9ee" stroke="ink"/>
    <rect y="41" w="31" h="13" round="2.5" fill="#ddd9ee" stroke="ink"/>
    <rect only="owned" y="-41" w="31" h="13" round="2.5" fill="team" stroke="ink"/>
    <rect only="owned" y="41" w="31" h="13" round="2.5" fill="team" stroke="ink"/>
    <path d="M -10 -39 L -10 -43 L -4 -43 L -4 -39 L 3 -39 L 3 -43 L 10 -43 L 10 -39 M -10 41 L 10 41" stroke="ink" width="1.1" opacity="0.5"/>
  </part>
  <part name="glob">
    <ellipse rx="15" fill="#ffd08a" opacity="0.25"/>
    <ellipse rx="9.5" fill="#ff9a3b" stroke="ink"/>
    <ellipse only="owned" rx="9.5" fill="team" stroke="ink"/>
    <ellipse x="-3.4" y="-3.8" rx="3" ry="1.8" turn="-45" fill="white" opacity="0.85"/>
  </part>
  <part name="bolt">
    <ellipse rx="19" fill="team" opacity="0.25"/>
    <ellipse rx="12" fill="team" stroke="ink"/>
    <ellipse rx="8.4" fill="fur" stroke="ink" width="1.2"/>
  </part>
  <part name="bolt-hands">
    <path d="M 0 -6 L 0 0 L 4 2" stroke="ink" width="1.9"/>
  </part>

  <rig name="crate">
    <bone name="body" part="crate"/>
    <bone name="mark" part="mark"/>
  </rig>
  <rig name="boulder">
    <bone name="body" part="boulder"/>
    <bone name="mark" part="mark" scale="1.3"/>
  </rig>
  <rig name="plank">
    <bone name="body" part="plank"/>
    <bone name="mark" part="mark"/>
  </rig>
  <rig name="pillar">
    <bone name="body" part="pillar"/>
    <bone name="mark" part="mark" scale="1.3"/>
  </rig>
  <rig name="glob">
    <bone name="body" part="glob"/>
    <bone name="mark" part="mark" scale="0.8"/>
  </rig>
  <rig name="bolt">
    <bone name="body" part="bolt"/>
    <bone name="hands" part="bolt-hands"/>
  </rig>
</art>
