<!-- Pickups are centred on (0, 0), each in a bubble. -->
<art>
  <part name="bubble">
    <ellipse rx="27" fill="white" opacity="0.1"/>
    <ellipse rx="21" fill="ink" opacity="0.55"/>
    <ellipse rx="21" stroke="fur"/>
    <path d="M -16 -7 Q -13 -15 -6 -16.6" stroke="white" width="1.8" opacity="0.7"/>
  </part>
  <part name="sparkles">
    <path x="-29" d="M 0 -5 Q 1 -1 5 0 Q 1 1 0 5 Q -1 1 -5 0 Q -1 -1 0 -5 Z" fill="#fff6d0"/>
    <path x="29" d="M 0 -5 Q 1 -1 5 0 Q 1 1 0 5 Q -1 1 -5 0 Q -1 -1 0 -5 Z" fill="#fff6d0"/>
    <path y="-29" d="M 0 -5 Q 1 -1 5 0 Q 1 1 0 5 Q -1 1 -5 0 Q -1 -1 0 -5 Z" fill="#fff6d0"/>
    <path y="29" d="M 0 -5 Q 1 -1 5 0 Q 1 1 0 5 Q -1 1 -5 0 Q -1 -1 0 -5 Z" fill="#fff6d0"/>
  </part>
  <part name="bamboo">
    <path d="M 2 -3 Q 8 -15 18 -11 Q 12 -2 2 -3 Z M -3 3 Q -15 2 -16 -9 Q -5 -7 -3 3 Z" fill="#4fc47a" stroke="ink" width="1.4"/>
    <rect turn="14" w="10" h="32" round="3" fill="#b5ec7a" stroke="ink" width="1.7"/>
    <path turn="14" d="M -1.8 -12 L -1.8 -8 M -1.8 -2 L -1.8 2 M -1.8 9 L -1.8 12" stroke="white" width="1.4"/>
    <path turn="14" d="M -5.8 -5 L 5.8 -5 M -5.8 6 L 5.8 6" stroke="ink" width="2.2"/>
  </part>
  <part name="hourglass">
    <path d="M -9 -12 C -9 -4 -2 -3 -2 0 C -2 3 -9 4 -9 12 L 9 12 C 9 4 2 3 2 0 C 2 -3 9 -4 9 -12 Z" fill="#e4f2ff"/>
    <path d="M -10 -7 L 10 -7 L 0.8 0 L 0.8 5 L 10 11 L 10 13 L -10 13 L -10 11 L -0.8 5 L -0.8 0 Z" fill="#ffb62e" atop="true"/>
    <path d="M -9 -12 C -9 -4 -2 -3 -2 0 C -2 3 -9 4 -9 12 L 9 12 C 9 4 2 3 2 0 C 2 -3 9 -4 9 -12 Z" stroke="ink" width="1.4"/>
    <rect y="-13" w="23" h="5" round="2" fill="gold" stroke="ink" width="1.5"/>
    <rect y="13" w="23" h="5" round="2" fill="gold" stroke="ink" width="1.5"/>
  </part>
  <part name="pepper">
    <path d="M 5 -10 Q 5 -16 11 -17" stroke="ink" width="4.6"/>
    <path d="M -2 -8 C 2 -14 13 -11 12 -3 C 11 10 -3 18 -15 11 C -5 9 -4 0 -2 -8 Z" fill="#ff4a2e" stroke="ink" width="1.7"/>
    <path d="M 2 -3 Q 1 4 -3 8" stroke="white" width="1.8" opacity="0.75"/>
    <path d="M -2.6 -7 C 0 -15 12 -13 12.4 -5 L 8 -7 L 5 -5 L 2 -8 Z" fill="#4fc47a" stroke="ink" width="1.4"/>
    <path d="M 5 -10 Q 5 -16 11 -17" stroke="#4fc47a" width="2"/>
  </part>

  <rig name="bamboo">
    <bone name="sparkles" parent="bubble" part="sparkles"/>
    <bone name="bubble" part="bubble"/>
    <bone name="prize" parent="bubble" part="bamboo"/>
  </rig>
  <rig name="hourglass">
    <bone name="sparkles" parent="bubble" part="sparkles"/>
    <bone name="bubble" part="bubble"/>
    <bone name="prize" parent="bubble" part="hourglass"/>
  </rig>
  <rig name="pepper">
    <bone name="sparkles" parent="bubble" part="sparkles"/>
    <bone name="bubble" part="bubble"/>
    <bone name="prize" parent="bubble" part="pepper"/>
  </rig>
</art>
