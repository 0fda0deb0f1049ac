<!-- The Angler, and its lure. The view draws the stalk between them. -->
<art>
  <part name="angler-body">
    <path d="M -66 0 C -60 -38 -28 -58 10 -58 C 46 -58 72 -38 80 -8 Q 40 -8 4 12 Q 30 30 24 52 C -24 60 -60 38 -66 0 Z" fill="#ffc94d"/>
    <path d="M -70 6 Q -30 40 30 28 L 30 60 L -70 60 Z" fill="#e08f2e" atop="true"/>
    <path d="M -40 -32 Q -20 -50 6 -50" stroke="#fff0b8" width="6" atop="true"/>
    <path d="M -46 -14 Q -38 -8 -46 -2 M -34 -24 Q -26 -18 -34 -12 M -34 -4 Q -26 2 -34 8 M -20 -32 Q -12 -26 -20 -20" stroke="#e08f2e" width="2.4" atop="true"/>
    <path d="M -66 0 C -60 -38 -28 -58 10 -58 C 46 -58 72 -38 80 -8 Q 40 -8 4 12 Q 30 30 24 52 C -24 60 -60 38 -66 0 Z" stroke="ink" width="2.8"/>
  </part>
  <part name="angler-teeth">
    <path d="M 15 2 L 21 17 L 25 2 Z M 29 -4 L 36 16 L 41 -4 Z M 46 -8 L 52 15 L 58 -8 Z M 63 -9 L 67 11 L 75 -9 Z" fill="fur" stroke="ink" width="2"/>
  </part>
  <part name="angler-gullet">
    <path d="M 0 8 L 74 -14 Q 56 16 62 44 L 14 46 Z" fill="#5a1638"/>
  </part>
  <part name="angler-jaw">
    <path d="M 23 3 L 28 -12 L 33 3 Z M 39 2 L 45 -19 L 51 2 Z M 56 0 L 61 -26 L 68 0 Z M 73 -3 L 74 -33 L 85 -3 Z" fill="fur" stroke="ink" width="2"/>
    <path d="M -6 -2 Q 40 6 88 -6 C 88 26 56 44 16 42 C -6 38 -14 14 -6 -2 Z" fill="#ffc94d"/>
    <path d="M -14 22 Q 40 38 90 8 L 90 50 L -14 50 Z" fill="#e08f2e" atop="true"/>
    <path d="M 6 6 Q 44 13 80 3" stroke="#fff0b8" width="3.4" atop="true"/>
    <path d="M -6 -2 Q 40 6 88 -6 C 88 26 56 44 16 42 C -6 38 -14 14 -6 -2 Z" stroke="ink" width="2.8"/>
  </part>
  <part name="angler-tail">
    <path d="M 6 -10 C -10 -16 -20 -38 -40 -40 Q -30 -22 -38 -12 Q -28 0 -38 12 Q -30 22 -40 40 C -20 38 -10 16 6 10 Z" fill="#e08f2e"/>
    <path d="M 0 -4 L -30 -26 M 0 0 L -28 0 M 0 4 L -30 26" stroke="#ffc94d" width="3" atop="true"/>
    <path d="M 6 -10 C -10 -16 -20 -38 -40 -40 Q -30 -22 -38 -12 Q -28 0 -38 12 Q -30 22 -40 40 C -20 38 -10 16 6 10 Z" stroke="ink" width="2.6"/>
  </part>
  <part name="angler-fin">
    <path d="M 4 -4 C -8 -14 -26 -12 -34 0 Q -24 2 -28 12 Q -18 10 -16 20 C -4 16 4 8 4 -4 Z" fill="#e08f2e"/>
    <path d="M 0 0 L -24 -3 M 0 2 L -17 11" stroke="#ffc94d" width="2.4" atop="true"/>
    <path d="M 4 -4 C -8 -14 -26 -12 -34 0 Q -24 2 -28 12 Q -18 10 -16 20 C -4 16 4 8 4 -4 Z" stroke="ink" width="2.4"/>
  </part>
  <part name="angler-crest">
    <path d="M -34 16 L -44 -12 L -24 -2 L -24 -26 L -6 -8 L 2 -28 L 14 2 Z" fill="#e08f2e" stroke="ink" width="2.6"/>
  </part>
  <part name="angler-spines">
    <path d="M -38 22 L -62 -8 L -32 0 L -40 -38 L -14 -10 L -6 -46 L 6 -10 L 22 -30 L 22 4 Z" fill="#ff6a3c" stroke="ink" width="2.6"/>
  </part>
  <part name="angler-spots">
    <ellipse x="-52" y="12" rx="4" fill="#b8fff0" stroke="ink" width="1.4"/>
    <ellipse x="-42" y="24" rx="4" fill="#b8fff0" stroke="ink" width="1.4"/>
    <ellipse x="-29" y="33" rx="4" fill="#b8fff0" stroke="ink" width="1.4"/>
    <ellipse x="-14" y="39" rx="4" fill="#b8fff0" stroke="ink" width="1.4"/>
  </part>
  <part name="angler-wake">
    <path d="M 60 -40 Q 20 -78 -30 -80 L -20 -64 L -84 -70 L -64 -46 L -124 -38 L -92 -14 L -140 4 L -92 18 L -118 46 L -60 48 L -76 72 L -18 62 L -26 78 Q 24 70 40 40 Z" fill="#ff6a3c" stroke="flame" width="4"/>
  </part>
  <part name="lure">
    <ellipse rx="19" fill="#5f7f96" stroke="ink" width="2.6"/>
    <ellipse x="-6" y="-7" rx="5" ry="3" fill="white" turn="-45" opacity="0.5"/>
    <path d="M -9 -16 L -6 -24 L 6 -24 L 9 -16 Z" fill="#e08f2e" stroke="ink" width="2.2"/>
  </part>
  <part name="lure-lit">
    <ellipse rx="58" fill="#b8fff0" opacity="0.1"/>
    <ellipse rx="46" fill="#b8fff0" opacity="0.1"/>
    <ellipse rx="35" fill="#b8fff0" opacity="0.2"/>
    <ellipse rx="27" fill="#b8fff0" opacity="0.2"/>
    <ellipse rx="21" fill="#c8fff4" stroke="ink" width="2.6"/>
    <ellipse y="1" rx="13" fill="white"/>
    <path d="M -9 -18 L -6 -26 L 6 -26 L 9 -18 Z" fill="#e08f2e" stroke="ink" width="2.2"/>
  </part>

  <rig name="angler">
    <bone name="middle" y="-58"/>
    <bone name="aura" parent="middle"/>
    <bone name="winder" parent="body" x="-40" y="-36" turn="50"/>
    <bone name="tail" parent="body" part="angler-tail" x="-60"/>
    <bone name="crest" parent="body" part="angler-crest" x="-16" y="-48"/>
    <bone name="gullet" parent="body" part="angler-gullet"/>
    <bone name="teeth" parent="body" part="angler-teeth"/>
    <bone name="body" parent="middle" part="angler-body"/>
    <bone name="spots" parent="body"/>
    <bone name="jaw" parent="body" part="angler-jaw" x="2" y="12"/>
    <bone name="fin" parent="body" part="angler-fin" x="-16" y="16"/>
    <bone name="eyes" parent="body" part="boss-eyes-sly" x="32" y="-30" scale="0.9" turn="4"/>
    <bone name="crown" parent="body" x="2" y="-54" turn="-8"/>
    <bone name="shout" x="100" y="-48"/>
    <bone name="sign" y="-138"/>
  </rig>

  <rig name="lure">
    <bone name="bulb" part="lure"/>
  </rig>
</art>
