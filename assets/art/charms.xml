<art>
  <!-- Icons are centred on (0, 0), and fit a circle of radius 16. Each has a shape and a colour of its own. -->
  <part name="charm-firecracker">
    <path d="M 3 -5 Q 4 -10 8 -9" stroke="fur" width="1.8"/>
    <rect x="-3.5" y="4" turn="35" w="12" h="21" round="2.5" fill="#ff4a4a"/>
    <path x="-3.5" y="4" turn="35" d="M -7 -5.5 L 7 -5.5 M -7 5.5 L 7 5.5" stroke="gold" width="2.6" atop="true"/>
    <rect x="-3.5" y="4" turn="35" w="12" h="21" round="2.5" stroke="ink" width="1.5"/>
    <path x="8" y="-9" d="M 0 -7 L 1.7 -2.6 L 6.2 -3.4 L 3.3 0.3 L 6 4 L 1.5 3 L -0.4 7 L -1.7 2.6 L -6.2 2.6 L -3.2 -0.6 L -5.4 -4.4 L -1.4 -3 Z" fill="#fff07a" stroke="ink" width="1"/>
  </part>
  <part name="charm-rams-horn">
    <path d="M 14 -3 C 9 -18 -14 -17 -14 1 C -14 16 7 18 8 5 C 8 0 3 -3 -1 0 C 3 2 2 8 -3 7 C -9 5 -7 -5 0 -5 Q 5 -5 8 1 Z" fill="#ece2c6" stroke="ink" width="1.6"/>
    <path d="M 5 -13 L 2.5 -5 M -5 -13 L -3 -4.5 M -12.5 -6 L -6 -1.5 M -13.5 5 L -6.5 3.5 M -6 13 L -3 7" stroke="#8a6f4d" width="1.5" atop="true"/>
  </part>
  <part name="charm-red-thread">
    <path d="M -14 11 C -5 12 13 2 11 -7 C 10 -13 2 -13 0 -6 C -2 -13 -10 -13 -11 -7 C -13 2 5 12 14 11" stroke="ink" width="6.4"/>
    <path d="M -14 11 C -5 12 13 2 11 -7 C 10 -13 2 -13 0 -6 C -2 -13 -10 -13 -11 -7 C -13 2 5 12 14 11" stroke="#ff5c7c" width="3.6"/>
  </part>
  <part name="charm-slow-sand">
    <path d="M -8 -11 C -8 -4 -2 -3 -2 0 C -2 3 -8 4 -8 11 L 8 11 C 8 4 2 3 2 0 C 2 -3 8 -4 8 -11 Z" fill="#e4f2ff"/>
    <path d="M -10 -7 L 10 -7 L 0.8 0 L 0.8 5 L 10 10 L 10 13 L -10 13 L -10 10 L -0.8 5 L -0.8 0 Z" fill="#e8a552" atop="true"/>
    <path d="M -8 -11 C -8 -4 -2 -3 -2 0 C -2 3 -8 4 -8 11 L 8 11 C 8 4 2 3 2 0 C 2 -3 8 -4 8 -11 Z" stroke="ink" width="1.3"/>
    <rect y="-12" w="21" h="5" round="2" fill="#5fb4ff" stroke="ink" width="1.4"/>
    <rect y="12" w="21" h="5" round="2" fill="#5fb4ff" stroke="ink" width="1.4"/>
  </part>
  <part name="charm-encore">
    <path d="M 10 4 C 6 15 -11 13 -11 0 C -11 -10 0 -14 6 -8" stroke="ink" width="8"/>
    <path d="M 12 -14 L 14 0 L 0 -2 Z" fill="#cf9bff" stroke="ink" width="1.5"/>
    <path d="M 10 4 C 6 15 -11 13 -11 0 C -11 -10 0 -14 7 -7" stroke="#cf9bff" width="5"/>
  </part>
  <part name="charm-iron-paw">
    <path d="M 0 -1 C 6 -1 11 7 9 11 C 7 15 3 12 0 12 C -3 12 -7 15 -9 11 C -11 7 -6 -1 0 -1 Z" fill="#b9c8e6" stroke="ink" width="1.5"/>
    <ellipse x="-11.4" y="-2" turn="-25" rx="3.8" ry="4.8" fill="#b9c8e6" stroke="ink" width="1.4"/>
    <ellipse x="11.4" y="-2" turn="25" rx="3.8" ry="4.8" fill="#b9c8e6" stroke="ink" width="1.4"/>
    <ellipse x="-4.6" y="-9" turn="-8" rx="4" ry="5.4" fill="#b9c8e6" stroke="ink" width="1.4"/>
    <ellipse x="4.6" y="-9" turn="8" rx="4" ry="5.4" fill="#b9c8e6" stroke="ink" width="1.4"/>
    <path d="M -5 7 Q -4 3 -1 2.4" stroke="white" width="1.8"/>
  </part>
  <part name="charm-gong">
    <path d="M -11.5 12 L -11.5 -11 M 11.5 12 L 11.5 -11 M -14 -12 Q 0 -9 14 -12" stroke="ink" width="5.4"/>
    <path d="M -11.5 12 L -11.5 -11 M 11.5 12 L 11.5 -11 M -14 -12 Q 0 -9 14 -12" stroke="#e2574c" width="3"/>
    <ellipse y="2" rx="9" fill="#f0a850" stroke="ink" width="1.5"/>
    <ellipse y="2" rx="3.6" fill="#ffe6ad" stroke="#a8641f" width="1.3"/>
  </part>
  <part name="charm-lucky-coin">
    <ellipse rx="13.5" fill="#ffdb4d" stroke="ink" width="1.6"/>
    <ellipse rx="10.4" stroke="#cf9420" width="1.4"/>
    <rect w="8.4" h="8.4" round="0.8" fill="ink"/>
    <path d="M -10.6 -4.6 Q -8.6 -9.6 -3.6 -11" stroke="white" width="1.8"/>
  </part>
  <part name="charm-green-tea">
    <path d="M -4 -7 Q -7 -10 -4 -12 Q -2.6 -13 -3.4 -14.4 M 4 -7 Q 1 -10 4 -12 Q 5.4 -13 4.6 -14.4" stroke="fur" width="2"/>
    <rect y="12" w="12" h="4" round="1.5" fill="fur" stroke="ink" width="1.4"/>
    <path d="M -14 -1 C -14 15.6 14 15.6 14 -1 Z" fill="fur" stroke="ink" width="1.5"/>
    <path d="M -10.6 5.4 Q 0 10 10.6 5.4" stroke="#3fae8c" width="2"/>
    <ellipse y="-1" rx="14" ry="4.6" fill="#8fdc5a" stroke="ink" width="1.5"/>
  </part>
  <part name="charm-whiplash">
    <path d="M -7 5 C -16 -10 -2 -17 1 -6 C 3 2 4 10 10 7 Q 14 4 11 -4" stroke="ink" width="5.8"/>
    <path d="M -7 5 C -16 -10 -2 -17 1 -6 C 3 2 4 10 10 7 Q 14 4 11 -4" stroke="#6ff0ff" width="3.2"/>
    <rect x="-5" y="8.6" turn="-28" w="6" h="12" round="2.4" fill="#c98a52" stroke="ink" width="1.4"/>
    <path x="10" y="-7" d="M 0 -6 Q 1 -1 5 0 Q 1 1 0 6 Q -1 1 -5 0 Q -1 -1 0 -6 Z" fill="white"/>
  </part>
  <part name="charm-nettle">
    <path turn="30" d="M 0 -16 L 4 -9 L 6.4 -10 L 7 -4 L 10.4 -4.4 L 8.6 1.6 L 12 2.6 L 7 9 L 0 11 L -7 9 L -12 2.6 L -8.6 1.6 L -10.4 -4.4 L -7 -4 L -6.4 -10 L -4 -9 Z" fill="#4fd67a" stroke="ink" width="1.4"/>
    <path turn="30" d="M 0 -9 L 0 11 M -5.6 1.6 L 0 7 L 5.6 1.6 M -3.6 -4 L 0 0 L 3.6 -4" stroke="#17683f" width="1.4"/>
    <path turn="30" d="M 0 11 L 0 15" stroke="#4fd67a" width="2.4"/>
  </part>
  <part name="charm-afterglow">
    <path d="M 0 -14 Q 6 -10 12 -10 C 13 3 8 11 0 15 C -8 11 -13 3 -12 -10 Q -6 -10 0 -14 Z" fill="#ffa6d8" stroke="ink" width="1.6"/>
    <path d="M 0 -9 Q 1.4 -1.4 8 0 Q 1.4 1.4 0 9 Q -1.4 1.4 -8 0 Q -1.4 -1.4 0 -9 Z" fill="white"/>
  </part>
  <part name="charm-hot-pepper">
    <path d="M 4 -8 Q 4 -13 9 -13.4" stroke="ink" width="4.6"/>
    <path d="M -2 -6 C 2 -12 12 -9 11 -2 C 10 9 -2 17 -14 9 C -5 8 -4 1 -2 -6 Z" fill="#ff4a2e" stroke="ink" width="1.5"/>
    <path d="M 2 -1 Q 1 5 -3 8" stroke="white" width="1.8" opacity="0.75"/>
    <path d="M -2.6 -5 C 0 -13 11 -11 11.4 -3 L 7.4 -5 L 4.6 -3 L 2 -6 Z" fill="#4fc47a" stroke="ink" width="1.3"/>
    <path d="M 4 -8 Q 4 -13 9 -13.4" stroke="#4fc47a" width="2"/>
  </part>
  <part name="charm-ember">
    <path d="M 1 -15.6 C 2 -8 11 -5 11 4 C 11 17 -11 17 -11 4 Q -11 -2 -7 -7 Q -6 -3 -4 -2 Q -5 -10 1 -15.6 Z" fill="#ff8a2b" stroke="ink" width="1.5"/>
    <path d="M 1 -2 C 2 2 5.6 4 5.6 7.6 C 5.6 13.6 -5.6 13.6 -5.6 7.6 Q -5 3 1 -2 Z" fill="#fff07a"/>
  </part>

  <!-- The lantern's origin is the middle of its paper, where the view puts the icon. -->
  <part name="lantern-paper">
    <path d="M -6 -27 C -7 -39 7 -39 6 -27" stroke="ink" width="4.6"/>
    <path d="M -6 -27 C -7 -39 7 -39 6 -27" stroke="gold" width="1.8"/>
    <ellipse rx="29" ry="25" fill="#f0603c"/>
    <ellipse rx="25" ry="24" fill="#ff9147" atop="true"/>
    <ellipse rx="20" ry="22" fill="#ffc46b" atop="true"/>
    <path d="M -8 -24 C -31 -14 -31 14 -8 24 M 8 -24 C 31 -14 31 14 8 24 M -5 -24 C -20 -14 -20 14 -5 24 M 5 -24 C 20 -14 20 14 5 24 M 0 -24 L 0 24" stroke="#c2412d" width="1.1" opacity="0.7"/>
    <ellipse rx="29" ry="25" stroke="ink"/>
    <rect y="-25" w="26" h="7" round="2.5" fill="gold" stroke="ink" width="1.7"/>
    <rect y="25" w="22" h="6" round="2.5" fill="gold" stroke="ink" width="1.7"/>
    <ellipse rx="17.5" fill="#3b2547" stroke="#fff0c0" width="1.6"/>
  </part>
  <part name="lantern-tassel">
    <path d="M 0 0 L 0 6" stroke="ink" width="2.4"/>
    <path d="M -2.4 7 L 2.4 7 L 5 19 L 1.6 17.6 L 0 20 L -1.6 17.6 L -5 19 Z" fill="#ff4a4a" stroke="ink" width="1.4"/>
    <ellipse y="6" rx="3" fill="gold" stroke="ink" width="1.3"/>
  </part>
  <rig name="lantern">
    <bone name="tassel" part="lantern-tassel" y="26"/>
    <bone name="paper" part="lantern-paper"/>
  </rig>

  <!-- What a replayed punch throws, with Iron Paw. -->
  <part name="iron-fist">
    <path d="M -26 -14 Q -50 -12 -78 -7 L -52 -4 L -88 0 L -52 4 L -78 7 Q -50 12 -26 14 Z" fill="team" opacity="0.6"/>
    <path d="M -4 -17 L 9 -13 L -1 -8 L 13 -4 L 0 0.5 L 13 5 L -1 8.5 L 9 14 L -4 17 Z" fill="white" stroke="ink" width="1.5"/>
    <rect x="-17" w="35" h="37" round="10" fill="#b9c8e6" stroke="ink" width="2.2"/>
    <path d="M 0 -8 L -11 -8 M 0 0.5 L -11 0.5 M 0 8.5 L -11 8.5 M -27 -7 Q -18 -7 -17 3" stroke="ink" width="1.8"/>
    <rect x="-34" w="8" h="33" round="3" fill="team" stroke="ink" width="1.8"/>
  </part>
</art>
