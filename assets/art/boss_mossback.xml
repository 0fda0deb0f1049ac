<!-- Mossback: a shield of bark in front, and a soft back behind. -->
<art>
  <part name="mossback-body">
    <path d="M -70 -28 C -72 -78 -44 -112 -2 -112 C 42 -112 68 -78 68 -28 C 68 -2 48 0 0 0 C -48 0 -70 -2 -70 -28 Z" fill="#a3d977"/>
    <path d="M -80 -30 Q -10 2 80 -24 L 80 4 L -80 4 Z" fill="#6fae62" atop="true"/>
    <ellipse x="-24" y="-40" rx="5" ry="4" fill="#8cc46c" atop="true"/>
    <ellipse x="-12" y="-28" rx="3" fill="#8cc46c" atop="true"/>
    <path d="M -70 -28 C -72 -78 -44 -112 -2 -112 C 42 -112 68 -78 68 -28 C 68 -2 48 0 0 0 C -48 0 -70 -2 -70 -28 Z" stroke="ink" width="2.8"/>
    <path d="M -64 -72 C -58 -104 -30 -118 -2 -118 C 26 -118 50 -106 57 -88 Q 50 -82 43 -91 Q 32 -86 24 -95 Q 12 -88 2 -95 Q -8 -92 -12 -84 C -12 -62 -26 -62 -27 -80 Q -32 -72 -38 -78 C -40 -60 -52 -62 -52 -74 Q -58 -66 -64 -72 Z" fill="#2f8d66"/>
    <path d="M -56 -92 Q -30 -116 4 -112 Q 26 -110 38 -102" stroke="#5cc493" width="6" atop="true"/>
    <path d="M -40 -92 L -38 -96 M -24 -98 L -22 -102 M 12 -103 L 14 -106" stroke="#1f6650" width="2.4" atop="true"/>
    <path d="M -64 -72 C -58 -104 -30 -118 -2 -118 C 26 -118 50 -106 57 -88 Q 50 -82 43 -91 Q 32 -86 24 -95 Q 12 -88 2 -95 Q -8 -92 -12 -84 C -12 -62 -26 -62 -27 -80 Q -32 -72 -38 -78 C -40 -60 -52 -62 -52 -74 Q -58 -66 -64 -72 Z" stroke="ink" width="2.5"/>
  </part>
  <part name="mossback-back">
    <path d="M 14 -34 C -14 -40 -28 -18 -27 2 C -26 24 -10 36 14 32 C 24 16 24 -16 14 -34 Z" fill="#ffb0c4"/>
    <path d="M -30 12 Q -4 28 26 12 L 26 40 L -30 40 Z" fill="#f27fa2" atop="true"/>
    <path d="M 14 -34 C -14 -40 -28 -18 -27 2 C -26 24 -10 36 14 32 C 24 16 24 -16 14 -34 Z" stroke="ink" width="2.6"/>
    <ellipse x="-11" y="-17" rx="8" ry="4" fill="white" turn="-52" opacity="0.8"/>
    <ellipse x="-18" y="-3" rx="2" fill="white" opacity="0.8"/>
  </part>
  <part name="mossback-scab">
    <path d="M -26 8 L 20 6 Q 22 24 14 34 C -8 38 -24 28 -26 8 Z" fill="#8a5a3c"/>
    <path d="M -20 22 L 14 22" stroke="#5f3b2c" width="2.4" atop="true"/>
    <path d="M -26 8 L 20 6 Q 22 24 14 34 C -8 38 -24 28 -26 8 Z" stroke="ink" width="2.4"/>
    <path d="M -29 -12 L 21 -14 L 22 12 Q -4 18 -30 13 Z" fill="#8a5a3c"/>
    <path d="M -22 1 L 4 2 M 10 -3 L 18 -3" stroke="#5f3b2c" width="2.4" atop="true"/>
    <path d="M -29 -12 L 21 -14 L 22 12 Q -4 18 -30 13 Z" stroke="ink" width="2.4"/>
    <path d="M 14 -37 Q 22 -24 22 -10 Q -4 -4 -29 -9 C -24 -30 -8 -41 14 -37 Z" fill="#8a5a3c"/>
    <path d="M -14 -22 L 14 -24" stroke="#5f3b2c" width="2.4" atop="true"/>
    <path d="M 14 -37 Q 22 -24 22 -10 Q -4 -4 -29 -9 C -24 -30 -8 -41 14 -37 Z" stroke="ink" width="2.4"/>
  </part>
  <part name="mossback-shield">
    <path d="M -12 -60 L -4 -52 L 4 -64 L 10 -52 L 17 -56 C 30 -24 30 26 18 56 L -12 56 C -4 24 -4 -26 -12 -60 Z" fill="#8a5a3c"/>
    <path d="M 12 -60 Q 24 0 11 60 L 36 60 L 36 -60 Z" fill="#b9834f" atop="true"/>
    <path d="M -2 -46 Q 5 -24 4 -14 M 4 18 Q 4 36 -1 52 M 12 -44 Q 17 -28 17 -18 M 17 14 Q 16 34 12 48" stroke="#5f3b2c" width="2.6" atop="true"/>
    <path d="M -14 38 Q 0 30 6 42 Q 16 36 26 46 L 24 60 L -14 60 Z" fill="#2f8d66" atop="true"/>
    <path d="M -12 -60 L -4 -52 L 4 -64 L 10 -52 L 17 -56 C 30 -24 30 26 18 56 L -12 56 C -4 24 -4 -26 -12 -60 Z" stroke="ink" width="2.8"/>
    <ellipse x="10" rx="7" ry="11" fill="#5f3b2c" stroke="ink" width="1.8"/>
    <ellipse x="10" rx="2.6" ry="5" fill="#b9834f"/>
  </part>
  <part name="mossback-thorns">
    <path d="M 18 -46 L 40 -48 L 22 -32 Z M 24 -20 L 46 -14 L 25 -6 Z M 25 8 L 46 16 L 24 22 Z M 22 32 L 38 44 L 19 46 Z" fill="#ece2c6" stroke="ink" width="2"/>
  </part>
  <part name="mossback-brows">
    <path d="M -3 -2 C -10 -14 -28 -12 -36 4 Q -28 0 -26 3 Q -20 -2 -16 2 Q -10 -2 -3 -2 Z M 3 -2 C 10 -14 26 -12 32 4 Q 26 0 24 3 Q 20 -2 16 2 Q 10 -2 3 -2 Z" fill="#e6f2dc" stroke="ink" width="2"/>
  </part>
  <part name="mossback-beard">
    <path d="M -24 0 Q 0 -10 24 0 C 26 14 18 20 16 30 L 9 23 L 1 38 L -7 24 L -15 31 C -18 20 -27 14 -24 0 Z" fill="#e6f2dc" stroke="ink" width="2.2"/>
    <path d="M -10 12 L -8 19 M 1 14 L 1 25 M 11 12 L 10 18" stroke="#a9c4a8" width="1.8"/>
    <path d="M -9 4 Q 0 -1 9 4" stroke="ink" width="2.6"/>
    <ellipse x="1" y="-7" rx="7" ry="5.4" fill="#8cc46c" stroke="ink" width="2"/>
  </part>
  <part name="mossback-maw">
    <ellipse rx="12" ry="14" fill="#7a2447" stroke="ink" width="2.4"/>
    <ellipse y="7" rx="7" ry="5" fill="#ff7d94"/>
  </part>
  <part name="toadstools">
    <path x="-26" y="6" turn="-20" d="M -4.2 2 L -3.2 -16.2 L 3.2 -16.2 L 4.2 2 Z" fill="fur" stroke="ink" width="1.8"/>
    <path x="-26" y="6" turn="-20" d="M -15 -13.8 C -13.8 -33.8 13.8 -33.8 15 -13.8 Z" fill="#e2574c" stroke="ink" width="2"/>
    <path x="-26" y="6" turn="-20" d="M -6.2 -20 L -6 -20 M 5 -22.5 L 5.2 -22.5" stroke="fur" width="4.5"/>
    <path x="-6" y="0" turn="4" d="M -2.7 2 L -2.1 -10.4 L 2.1 -10.4 L 2.7 2 Z" fill="fur" stroke="ink" width="1.8"/>
    <path x="-6" y="0" turn="4" d="M -9.6 -8.8 C -8.8 -21.6 8.8 -21.6 9.6 -8.8 Z" fill="#f2c14e" stroke="ink" width="2"/>
    <path x="-6" y="0" turn="4" d="M -4 -12.8 L -3.8 -12.8 M 3.2 -14.4 L 3.4 -14.4" stroke="fur" width="2.9"/>
  </part>
  <part name="more-toadstools">
    <path x="-44" y="22" turn="-44" d="M -3.1 2 L -2.3 -11.7 L 2.3 -11.7 L 3.1 2 Z" fill="fur" stroke="ink" width="1.8"/>
    <path x="-44" y="22" turn="-44" d="M -10.8 -9.9 C -9.9 -24.3 9.9 -24.3 10.8 -9.9 Z" fill="#f2c14e" stroke="ink" width="2"/>
    <path x="-44" y="22" turn="-44" d="M -4.5 -14.4 L -4.3 -14.4 M 3.6 -16.2 L 3.8 -16.2" stroke="fur" width="3.2"/>
    <path x="-26" y="6" turn="-20" d="M -5.1 2 L -3.9 -19.5 L 3.9 -19.5 L 5.1 2 Z" fill="fur" stroke="ink" width="1.8"/>
    <path x="-26" y="6" turn="-20" d="M -18 -16.5 C -16.5 -40.5 16.5 -40.5 18 -16.5 Z" fill="#e2574c" stroke="ink" width="2"/>
    <path x="-26" y="6" turn="-20" d="M -7.5 -24 L -7.2 -24 M 6 -27 L 6.3 -27" stroke="fur" width="5.4"/>
    <path x="-4" y="0" turn="4" d="M -3.4 2 L -2.6 -13 L 2.6 -13 L 3.4 2 Z" fill="fur" stroke="ink" width="1.8"/>
    <path x="-4" y="0" turn="4" d="M -12 -11 C -11 -27 11 -27 12 -11 Z" fill="#e2574c" stroke="ink" width="2"/>
    <path x="-4" y="0" turn="4" d="M -5 -16 L -4.8 -16 M 4 -18 L 4.2 -18" stroke="fur" width="3.6"/>
    <path x="34" y="9" turn="26" d="M -2.9 2 L -2.2 -11 L 2.2 -11 L 2.9 2 Z" fill="fur" stroke="ink" width="1.8"/>
    <path x="34" y="9" turn="26" d="M -10.2 -9.3 C -9.3 -22.9 9.3 -22.9 10.2 -9.3 Z" fill="#e2574c" stroke="ink" width="2"/>
    <path x="34" y="9" turn="26" d="M -4.2 -13.6 L -4.1 -13.6 M 3.4 -15.3 L 3.6 -15.3" stroke="fur" width="3.1"/>
  </part>
  <part name="bark-ball">
    <ellipse rx="46" fill="#8a5a3c"/>
    <path d="M -48 8 Q -30 -2 -26 -24 Q -8 -20 4 -48 L -48 -48 Z" fill="#2f8d66" atop="true"/>
    <path d="M 2 2 C 10 -6 18 6 8 14 C -8 24 -22 2 -8 -12 C 12 -30 40 -6 28 20 C 22 32 8 38 -6 36" stroke="#5f3b2c" width="4"/>
    <path d="M 14 -34 Q 34 -26 39 -6" stroke="#b9834f" width="4"/>
    <ellipse rx="46" stroke="ink" width="3"/>
  </part>
  <part name="bark-fire">
    <path d="M 0 -66 L 12.9 -48.3 L 33 -57.2 L 35.4 -35.4 L 57.2 -33 L 48.3 -12.9 L 66 0 L 48.3 12.9 L 57.2 33 L 35.4 35.4 L 33 57.2 L 12.9 48.3 L 0 66 L -12.9 48.3 L -33 57.2 L -35.4 35.4 L -57.2 33 L -48.3 12.9 L -66 0 L -48.3 -12.9 L -57.2 -33 L -35.4 -35.4 L -33 -57.2 L -12.9 -48.3 Z" fill="flame" stroke="#fff0b8" width="2.5"/>
  </part>
  <part name="flower-bank">
    <path x="-64" y="-22" d="M 0 0 L 0 22" stroke="#2f7d5b" width="2.6"/>
    <path x="-64" y="-22" d="M 0 -9 L 3 -5.2 L 7.8 -4.5 L 6 0 L 7.8 4.5 L 3 5.2 L 0 9 L -3 5.2 L -7.8 4.5 L -6 0 L -7.8 -4.5 L -3 -5.2 Z" fill="#ffb0c4" stroke="ink" width="1.5"/>
    <ellipse x="-64" y="-22" rx="3" fill="gold"/>
    <path x="-42" y="-40" d="M 0 0 L 0 40" stroke="#2f7d5b" width="2.6"/>
    <path x="-42" y="-40" d="M 0 -9 L 3 -5.2 L 7.8 -4.5 L 6 0 L 7.8 4.5 L 3 5.2 L 0 9 L -3 5.2 L -7.8 4.5 L -6 0 L -7.8 -4.5 L -3 -5.2 Z" fill="fur" stroke="ink" width="1.5"/>
    <ellipse x="-42" y="-40" rx="3" fill="gold"/>
    <path x="-18" y="-30" d="M 0 0 L 0 30" stroke="#2f7d5b" width="2.6"/>
    <path x="-18" y="-30" d="M 0 -9 L 3 -5.2 L 7.8 -4.5 L 6 0 L 7.8 4.5 L 3 5.2 L 0 9 L -3 5.2 L -7.8 4.5 L -6 0 L -7.8 -4.5 L -3 -5.2 Z" fill="#ffb0c4" stroke="ink" width="1.5"/>
    <ellipse x="-18" y="-30" rx="3" fill="gold"/>
    <path x="4" y="-48" d="M 0 0 L 0 48" stroke="#2f7d5b" width="2.6"/>
    <path x="4" y="-48" d="M 0 -9 L 3 -5.2 L 7.8 -4.5 L 6 0 L 7.8 4.5 L 3 5.2 L 0 9 L -3 5.2 L -7.8 4.5 L -6 0 L -7.8 -4.5 L -3 -5.2 Z" fill="fur" stroke="ink" width="1.5"/>
    <ellipse x="4" y="-48" rx="3" fill="gold"/>
    <path x="28" y="-34" d="M 0 0 L 0 34" stroke="#2f7d5b" width="2.6"/>
    <path x="28" y="-34" d="M 0 -9 L 3 -5.2 L 7.8 -4.5 L 6 0 L 7.8 4.5 L 3 5.2 L 0 9 L -3 5.2 L -7.8 4.5 L -6 0 L -7.8 -4.5 L -3 -5.2 Z" fill="#ffb0c4" stroke="ink" width="1.5"/>
    <ellipse x="28" y="-34" rx="3" fill="gold"/>
    <path x="50" y="-40" d="M 0 0 L 0 40" stroke="#2f7d5b" width="2.6"/>
    <path x="50" y="-40" d="M 0 -9 L 3 -5.2 L 7.8 -4.5 L 6 0 L 7.8 4.5 L 3 5.2 L 0 9 L -3 5.2 L -7.8 4.5 L -6 0 L -7.8 -4.5 L -3 -5.2 Z" fill="fur" stroke="ink" width="1.5"/>
    <ellipse x="50" y="-40" rx="3" fill="gold"/>
    <path x="68" y="-20" d="M 0 0 L 0 20" stroke="#2f7d5b" width="2.6"/>
    <path x="68" y="-20" d="M 0 -9 L 3 -5.2 L 7.8 -4.5 L 6 0 L 7.8 4.5 L 3 5.2 L 0 9 L -3 5.2 L -7.8 4.5 L -6 0 L -7.8 -4.5 L -3 -5.2 Z" fill="#ffb0c4" stroke="ink" width="1.5"/>
    <ellipse x="68" y="-20" rx="3" fill="gold"/>
  </part>

  <rig name="mossback">
    <bone name="middle" y="-58"/>
    <bone name="aura" parent="body"/>
    <bone name="winder" parent="body" x="-54" y="-86" turn="38"/>
    <bone name="toadstools" parent="body" part="toadstools" y="-112"/>
    <bone name="body" parent="middle" part="mossback-body" y="58"/>
    <bone name="back" parent="body" part="mossback-back" x="-57" y="-40"/>
    <bone name="scab" parent="back"/>
    <bone name="eyes" parent="body" part="boss-eyes-sly" x="20" y="-68" scale="0.92"/>
    <bone name="brows" parent="eyes" part="mossback-brows" y="-8"/>
    <bone name="beard" parent="body" part="mossback-beard" x="21" y="-44"/>
    <bone name="maw" parent="beard" y="9"/>
    <bone name="crown" parent="body" x="16" y="-113" turn="10"/>
    <bone name="thorns" parent="shield"/>
    <bone name="shield" parent="body" part="mossback-shield" x="60" y="-56"/>
    <bone name="fire" parent="ball"/>
    <bone name="ball" y="-46"/>
    <bone name="flowers"/>
    <bone name="shout" x="92" y="-52"/>
    <bone name="sign" y="-138"/>
  </rig>
</art>
