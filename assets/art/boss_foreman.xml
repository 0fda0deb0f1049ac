<!-- The Foreman: stone all over, but for its throat. -->
<art>
  <part name="foreman-body">
    <path d="M -76 -30 C -80 -86 -48 -124 2 -124 C 52 -124 80 -92 78 -34 C 77 -2 52 0 0 0 C -52 0 -75 -2 -76 -30 Z" fill="#8fbf6a"/>
    <path d="M -84 -30 Q -10 0 84 -24 L 84 4 L -84 4 Z" fill="#628f58" atop="true"/>
    <ellipse x="-14" y="-92" rx="3.4" fill="#628f58" atop="true"/>
    <ellipse x="-22" y="-80" rx="2.4" fill="#628f58" atop="true"/>
    <path d="M -76 -30 C -80 -86 -48 -124 2 -124 C 52 -124 80 -92 78 -34 C 77 -2 52 0 0 0 C -52 0 -75 -2 -76 -30 Z" stroke="ink" width="2.8"/>
  </part>
  <part name="foreman-plate">
    <path d="M -24 -20 L 2 -30 L 24 -16 L 22 14 L -2 27 L -27 12 Z" fill="#9a94b8"/>
    <path d="M -30 8 L 4 12 L 16 -24 L 32 -10 L 24 30 L -24 30 Z" fill="#756e98" atop="true"/>
    <path d="M -19 -16 L 1 -24" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M -24 -20 L 2 -30 L 24 -16 L 22 14 L -2 27 L -27 12 Z" stroke="ink" width="2.6"/>
    <path d="M -27 0 L -14 -2 L -8 5" stroke="ink" width="1.7"/>
    <ellipse x="-13" y="-11" rx="2.2" fill="ink"/>
    <ellipse x="12" y="8" rx="2.2" fill="ink"/>
  </part>
  <part name="foreman-belt">
    <path d="M -36 -32 L -8 -36 L 0 -8 L -38 -6 Z" fill="#9a94b8"/>
    <path d="M -44 -18 L 4 -20 L 4 0 L -44 0 Z" fill="#756e98" atop="true"/>
    <path d="M -30 -28 L -12 -31" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M -36 -32 L -8 -36 L 0 -8 L -38 -6 Z" stroke="ink" width="2.6"/>
    <path d="M -6 -35 L 30 -33 L 34 -8 L -2 -8 Z" fill="#9a94b8"/>
    <path d="M -10 -18 L 40 -20 L 40 0 L -10 0 Z" fill="#756e98" atop="true"/>
    <path d="M 1 -30 L 24 -29" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M -6 -35 L 30 -33 L 34 -8 L -2 -8 Z" stroke="ink" width="2.6"/>
    <path d="M 32 -33 L 58 -40 L 57 -12 L 34 -8 Z" fill="#9a94b8"/>
    <path d="M 30 -18 L 62 -24 L 62 0 L 30 0 Z" fill="#756e98" atop="true"/>
    <path d="M 38 -29 L 52 -33" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M 32 -33 L 58 -40 L 57 -12 L 34 -8 Z" stroke="ink" width="2.6"/>
    <path d="M -50 -13 L -18 -15 L -15 11 L -49 13 Z" fill="#9a94b8"/>
    <path d="M -53 5 L -11 3 L -11 16 L -53 16 Z" fill="#756e98" atop="true"/>
    <path d="M -45 -8 L -23 -10" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M -50 -13 L -18 -15 L -15 11 L -49 13 Z" stroke="ink" width="2.4"/>
    <path d="M 16 -13 L 48 -15 L 51 11 L 17 13 Z" fill="#9a94b8"/>
    <path d="M 13 5 L 55 3 L 55 16 L 13 16 Z" fill="#756e98" atop="true"/>
    <path d="M 21 -8 L 43 -10" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M 16 -13 L 48 -15 L 51 11 L 17 13 Z" stroke="ink" width="2.4"/>
    <path d="M -17 -13 L 15 -15 L 18 11 L -16 13 Z" fill="#9a94b8"/>
    <path d="M -20 5 L 22 3 L 22 16 L -20 16 Z" fill="#756e98" atop="true"/>
    <path d="M -12 -8 L 10 -10" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M -17 -13 L 15 -15 L 18 11 L -16 13 Z" stroke="ink" width="2.4"/>
    <rect y="-1" w="14" h="12" round="2" fill="#ff8a2e" stroke="ink" width="2"/>
  </part>
  <part name="foreman-fist">
    <path d="M -18 -10 L -6 -19 L 14 -17 L 21 -2 L 17 15 L -14 16 Z" fill="#9a94b8"/>
    <path d="M -22 7 L 24 4 L 24 20 L -22 20 Z" fill="#756e98" atop="true"/>
    <path d="M -12 -8 L -4 -14 L 8 -13" stroke="#c6c1dd" width="4" atop="true"/>
    <path d="M -18 -10 L -6 -19 L 14 -17 L 21 -2 L 17 15 L -14 16 Z" stroke="ink" width="2.6"/>
    <path d="M 2 15 L 3 4 M 10 15 L 12 3" stroke="ink" width="1.8"/>
  </part>
  <part name="foreman-cracks">
    <path d="M -58 -98 L -48 -84 L -56 -74 L -44 -62 M -66 -50 L -54 -42 L -58 -30 M -6 -26 L 0 -16 L -6 -6" stroke="ink" width="5"/>
    <path d="M -58 -98 L -48 -84 L -56 -74 L -44 -62 M -66 -50 L -54 -42 L -58 -30 M -6 -26 L 0 -16 L -6 -6" stroke="#ff9a3b" width="2.2"/>
  </part>
  <part name="hard-hat">
    <path d="M -42 0 C -44 -42 42 -42 42 0 Z" fill="#ff8a2e"/>
    <path d="M -46 -4 Q -30 -8 -26 -36 L -48 -36 Z" fill="#d9632a" atop="true"/>
    <rect y="-22" w="14" h="40" fill="#ffb066" atop="true"/>
    <path d="M -42 0 C -44 -42 42 -42 42 0 Z" stroke="ink" width="2.8"/>
    <path d="M -46 -4 L 48 -4 Q 64 -2 64 4 L -46 4 Z" fill="#ff8a2e" stroke="ink" width="2.6"/>
    <ellipse x="32" y="-16" rx="9" ry="10" fill="#676b94" stroke="ink" width="2.2"/>
    <ellipse x="34" y="-16" rx="5.4" ry="6.6" fill="#fff6d0"/>
  </part>
  <part name="hat-beacon">
    <ellipse y="-8" rx="22" fill="#ff4a2e" opacity="0.2"/>
    <path d="M -9 0 C -10 -22 10 -22 9 0 Z" fill="#ff4a2e" stroke="ink" width="2.2"/>
    <path d="M -3 -5 Q -3 -11 0 -12" stroke="white" width="2"/>
  </part>
  <part name="foreman-lips">
    <path d="M -38 10 Q -32 -2 0 -3 Q 32 -4 40 6 Q 42 20 2 19 Q -30 20 -38 10 Z" fill="#a8d17c" stroke="ink" width="2.8"/>
    <path d="M -25 1 L -20 -15 L -13 -2 Z M 19 -3 L 27 -17 L 31 0 Z" fill="fur" stroke="ink" width="2"/>
  </part>
  <part name="foreman-cheeks">
    <path d="M -14 -20 C -54 -28 -58 32 -16 28 Q 6 22 26 27 C 64 30 60 -26 26 -19" fill="#a8d17c" stroke="ink" width="2.8"/>
    <ellipse x="-27" y="5" rx="12" ry="9" fill="#ff9db0" opacity="0.8"/>
    <ellipse x="38" y="5" rx="11" ry="9" fill="#ff9db0" opacity="0.8"/>
    <path d="M -6 -8 Q -12 3 -6 14 M 20 -8 Q 26 3 20 14" stroke="ink" width="2"/>
    <ellipse x="7" y="3" rx="9" ry="10" fill="#a8d17c" stroke="ink" width="2.6"/>
    <path d="M 3 3 L 11 3 M 7 -1 L 7 7" stroke="ink" width="2"/>
  </part>
  <part name="foreman-maw">
    <path d="M -38 -4 C -36 -30 40 -32 42 -4 C 44 42 -38 42 -38 -4 Z" fill="#8f2a52"/>
    <ellipse x="4" rx="23" ry="21" fill="#3b1030" atop="true"/>
    <ellipse x="2" y="32" rx="26" ry="14" fill="#ff7d94" atop="true"/>
    <path d="M -38 -4 C -36 -30 40 -32 42 -4 C 44 42 -38 42 -38 -4 Z" stroke="ink" width="3.2"/>
    <ellipse x="4" y="-14" rx="4" ry="7" fill="#ff7d94"/>
    <path d="M -28 20 L -24 3 L -15 27 Z M 22 26 L 30 3 L 34 18 Z" fill="fur" stroke="ink" width="2"/>
  </part>
  <part name="foreman-choke">
    <ellipse x="2" y="2" rx="36" ry="28" fill="#8f2a52" stroke="ink" width="3"/>
    <ellipse x="3" y="2" rx="24" fill="#9a94b8" stroke="ink" width="2.4"/>
    <path d="M -12 -6 L -5 -15 L 5 -16 L -1 -8 Z" fill="#c6c1dd"/>
    <path d="M 12 -18 L 10 -8 L 16 -2 M -18 8 L -9 7 L -5 13" stroke="ink" width="1.6"/>
  </part>

  <rig name="foreman">
    <bone name="middle" y="-70"/>
    <bone name="aura" parent="body" scale="1.08"/>
    <bone name="winder" parent="body" x="-72" y="-74" turn="16"/>
    <bone name="lead-fist" parent="body" part="foreman-fist" x="72" y="-16"/>
    <bone name="body" parent="middle" part="foreman-body" y="70"/>
    <bone name="low-plate" parent="body" part="foreman-plate" x="-56" y="-42" turn="-24"/>
    <bone name="high-plate" parent="body" part="foreman-plate" x="-47" y="-84" turn="20" scale="1.1"/>
    <bone name="belt" parent="body" part="foreman-belt" x="22" y="-14"/>
    <bone name="cracks" parent="body"/>
    <bone name="eyes" parent="body" part="boss-eyes-sly" x="30" y="-101"/>
    <bone name="mouth" parent="body" part="foreman-lips" x="34" y="-68"/>
    <bone name="beacon" parent="hat" y="-30"/>
    <bone name="hat" parent="body" part="hard-hat" x="12" y="-116" turn="-5"/>
    <bone name="crown" parent="hat" y="-26" x="-4"/>
    <bone name="rear-fist" parent="body" part="foreman-fist" x="-42" y="-16" scale="1.15"/>
    <bone name="shout" x="92" y="-68"/>
    <bone name="sign" y="-172"/>
  </rig>
</art>
