<!-- Props and missiles are centred on (0, 0), and the simulation turns them. -->
<art>
  <!-- The owner's mark, for those who can't tell the colours apart. -->
  <part name="mark">
    <rect only="red" w="7.4" h="7.4" round="0.8" turn="45" fill="white" stroke="ink" width="1.4"/>
    <path only="blue" d="M 1 -5.4 C -7.4 -5.4 -7.4 5.4 0.4 5.4 Q 4.2 5.4 5.4 1.8 C 0.4 3.4 -2.4 -1.4 1 -5.4 Z" fill="white" stroke="ink" width="1.3"/>
  </part>
  <part name="crate">
    <rect w="31" h="31" round="3" fill="#e0a565" stroke="ink"/>
    <rect only="red" w="31" h="31" round="3" fill="team" stroke="ink"/>
    <rect only="blue" w="31" h="31" round="3" fill="team" stroke="ink"/>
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
    <ellipse only="red" rx="21" stroke="team" width="5"/>
    <ellipse only="blue" rx="21" stroke="team" width="5"/>
    <ellipse rx="23.5" stroke="ink" width="2.3"/>
  </part>
  <part name="glob">
    <ellipse rx="15" fill="#d9a0ff" opacity="0.25"/>
    <ellipse rx="9.5" fill="#c678ff" stroke="ink"/>
    <ellipse only="red" rx="9.5" fill="team" stroke="ink"/>
    <ellipse only="blue" rx="9.5" fill="team" stroke="ink"/>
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
  <rig name="glob">
    <bone name="body" part="glob"/>
    <bone name="mark" part="mark" scale="0.8"/>
  </rig>
  <rig name="bolt">
    <bone name="body" part="bolt"/>
    <bone name="hands" part="bolt-hands"/>
  </rig>
</art>
