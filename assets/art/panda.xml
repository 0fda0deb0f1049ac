<!-- The panda faces right and stands on (0, 0). Each part turns about its own (0, 0). -->
<art>
  <part name="head">
    <path d="M -22.5 2 C -22.5 -11 -13 -19 0 -19 C 13 -19 22.5 -11 22.5 2 C 22.5 13 13 18 0 18 C -13 18 -22.5 13 -22.5 2 Z" fill="fur"/>
    <path d="M -26 -4 C -20 14 0 18 22 11 L 20 24 L -26 24 Z" fill="#8a78b8" opacity="0.22" atop="true"/>
    <ellipse x="-5.5" y="2.6" rx="6.2" ry="7.3" turn="28" fill="coat"/>
    <ellipse x="12.5" y="2.6" rx="5.4" ry="7" turn="-24" fill="coat"/>
    <ellipse x="-14.5" y="9" rx="3.8" ry="2.3" fill="#ff8fa3" opacity="0.75"/>
    <path d="M 1.4 7.4 Q 4.2 5.8 7 7.4 Q 6.2 10.2 4.2 10.3 Q 2.2 10.2 1.4 7.4 Z" fill="ink"/>
    <path d="M -26 -10 Q 0 -17 26 -10 L 26 -3.4 Q 0 -10.4 -26 -3.4 Z" fill="team" stroke="ink" width="1.4" atop="true"/>
    <path d="M -15 -10.6 Q -7 -12 0 -11.9" stroke="team-light" width="1.3"/>
    <path d="M -22.5 2 C -22.5 -11 -13 -19 0 -19 C 13 -19 22.5 -11 22.5 2 C 22.5 13 13 18 0 18 C -13 18 -22.5 13 -22.5 2 Z" stroke="ink" width="2.2"/>
  </part>
  <part name="ear">
    <ellipse y="-4" rx="8" fill="coat" stroke="ink"/>
    <ellipse y="-3.5" rx="3.8" fill="#5d5485"/>
  </part>
  <part name="ribbon">
    <path d="M 1 0 C -5 -5.5 -13 -6 -22 -3 C -17 -1 -16 1 -15.5 4 C -10 1 -5 1.5 1 0 Z" fill="team" stroke="ink" width="1.7"/>
  </part>

  <part name="face-calm">
    <ellipse x="-4.6" y="2.2" rx="3.9" ry="4.5" fill="#14122a"/>
    <ellipse x="12.1" y="2.2" rx="3.5" ry="4.4" fill="#14122a"/>
    <ellipse x="-3.8" y="1" rx="2.4" ry="2.7" fill="white"/>
    <ellipse x="12.7" y="1" rx="2.2" ry="2.6" fill="white"/>
    <ellipse x="-6.4" y="4.8" rx="1" fill="white"/>
    <ellipse x="10.5" y="4.8" rx="0.9" fill="white"/>
    <path d="M 0.6 12 Q 2.4 14.2 4.2 11.6 Q 6 14.2 7.8 12" stroke="ink" width="1.2"/>
  </part>
  <part name="face-blink">
    <path d="M -7.4 2.4 Q -4.5 4.8 -1.8 2.4 M 9.4 2.4 Q 12 4.8 14.6 2.4" stroke="white" width="1.5"/>
    <path d="M 0.6 12 Q 2.4 14.2 4.2 11.6 Q 6 14.2 7.8 12" stroke="ink" width="1.2"/>
  </part>
  <part name="face-fierce">
    <path d="M -8 -1 L -1 2 C -1.5 6.5 -8.5 6.5 -8 -1 Z M 15.4 -1 L 9 2 C 9.5 6.5 15.8 6.5 15.4 -1 Z" fill="white"/>
    <ellipse x="-3.4" y="2.6" rx="1.5" fill="ink"/>
    <ellipse x="12.6" y="2.4" rx="1.4" fill="ink"/>
    <path d="M 0.6 12.2 L 7.8 12.2 C 7.4 17 1 17 0.6 12.2 Z" fill="#c2415f" stroke="ink" width="1.1"/>
  </part>
  <part name="face-happy">
    <path d="M -7.6 3.6 Q -4.6 -1.6 -1.8 3.6 M 9.3 3.6 Q 12 -1.6 14.8 3.6" stroke="white" width="1.8"/>
    <path d="M 0.2 11.8 Q 4.2 12.6 8.2 11.8 C 7.6 17.4 0.8 17.4 0.2 11.8 Z" fill="#ff7d94" stroke="ink" width="1.1"/>
  </part>
  <part name="face-hurt">
    <path d="M -7.6 -0.6 L -2.4 2.2 L -7.8 4.8 M 15 -0.6 L 10 2.2 L 15.2 4.8" stroke="white" width="1.7"/>
    <ellipse x="4.2" y="13.8" rx="2.6" ry="2.2" fill="#c2415f" stroke="ink" width="1.1"/>
  </part>
  <part name="face-out">
    <path d="M -7.6 -0.2 L -2.6 4.8 M -2.6 -0.2 L -7.6 4.8 M 9.8 -0.2 L 14.6 4.8 M 14.6 -0.2 L 9.8 4.8" stroke="white" width="1.6"/>
    <ellipse x="5.6" y="14.4" rx="1.9" ry="2.4" fill="#ff7d94" stroke="ink" width="0.9"/>
    <path d="M 1 12.6 L 7.8 12.4" stroke="ink" width="1.2"/>
  </part>

  <part name="face-winded">
    <path d="M -8 1.4 L -1.6 0.6 C -1.6 6 -8 6 -8 1.4 Z M 15.2 1.4 L 9.2 0.6 C 9.2 6 15.2 6 15.2 1.4 Z" fill="white"/>
    <ellipse x="-4.4" y="2.6" rx="1.4" fill="ink"/>
    <ellipse x="12.4" y="2.6" rx="1.3" fill="ink"/>
    <ellipse x="4.2" y="13.6" rx="3.4" ry="2.4" fill="#c2415f" stroke="ink" width="1.1"/>
    <path d="M 2.4 14 L 2.4 18 Q 4.6 21.4 6.6 18 L 6.6 14" fill="#ff7d94" stroke="ink" width="0.9"/>
  </part>
  <part name="flush">
    <ellipse x="-14" y="8.6" rx="5.6" ry="3.8" fill="#ff4a2e" opacity="0.85"/>
    <ellipse x="17" y="10" rx="3.2" ry="2.8" fill="#ff4a2e" opacity="0.85"/>
    <path x="-20" y="-22" d="M 0 4 C -9 5 -10 -4 -5 -4 C -6 -12 4 -12 4 -5 C 9 -4 7 4 0 4 Z" fill="white" opacity="0.85"/>
    <path x="24" y="-21" turn="50" d="M 0 4 C -9 5 -10 -4 -5 -4 C -6 -12 4 -12 4 -5 C 9 -4 7 4 0 4 Z" fill="white" opacity="0.85"/>
  </part>

  <part name="belly">
    <ellipse rx="17" ry="16.5" fill="fur"/>
    <ellipse y="-17" rx="22" ry="10" fill="#8a78b8" opacity="0.3" atop="true"/>
    <path d="M -20 3 Q 0 9 20 3 L 20 9 Q 0 15.4 -20 9 Z" fill="team" stroke="ink" width="1.4" atop="true"/>
    <ellipse rx="17" ry="16.5" stroke="ink" width="2.2"/>
  </part>
  <part name="tail">
    <ellipse rx="4.8" fill="fur" stroke="ink"/>
  </part>
  <part name="leg">
    <path d="M -6.5 0 C -6.5 -7 6 -7 6 0 L 6 3 C 11 4 10.5 11 5 11 L -2 11 C -7 11 -6.5 6 -6.5 0 Z" fill="coat" stroke="ink"/>
    <path d="M 2.5 6.2 Q 5 5 6.6 6.8" stroke="#5d5485" width="1.6"/>
  </part>
  <part name="arm">
    <rect x="4.5" w="19" h="10.5" round="5.2" fill="coat" stroke="ink"/>
    <ellipse x="13" rx="6.2" fill="team" stroke="ink"/>
    <ellipse x="13.5" y="-2.2" rx="2.4" ry="1.4" fill="team-light"/>
  </part>
  <part name="arm-out">
    <path d="M 0 -5.4 Q 12 -7 24 -4.6 L 24 4.6 Q 12 7 0 5.4 C -7 5 -7 -5 0 -5.4 Z" fill="coat" stroke="ink"/>
    <ellipse x="28" rx="9.4" ry="8.8" fill="team" stroke="ink"/>
    <ellipse x="29" y="-3.8" rx="4" ry="2" fill="team-light"/>
  </part>
  <!-- The streak of a blow, which travels to the right. -->
  <part name="swoosh">
    <path d="M -12 -24 C 14 -19 14 19 -12 24 C 4 14 4 -14 -12 -24 Z" fill="white"/>
    <path d="M -22 -17 C -4 -12 -4 12 -22 17 C -12 9 -12 -9 -22 -17 Z" fill="team-light" opacity="0.7"/>
  </part>
  <!-- The great fist of a replayed blow. Its knuckles are at (0, 0). -->
  <part name="phantom-fist">
    <path d="M -26 -14 Q -50 -12 -78 -7 L -52 -4 L -88 0 L -52 4 L -78 7 Q -50 12 -26 14 Z" fill="team" opacity="0.6"/>
    <path d="M -12 -27 C 14 -18 14 18 -12 27 C 7 15 7 -15 -12 -27 Z" x="4" fill="white"/>
    <path d="M -33 -9 C -33 -19 -16 -19 -8 -17 C 1 -17 2 -9 -2 -8 C 3 -7 3 0 -1 0.5 C 3 2 2 8 -2 8.5 C 1 11 -1 17 -8 17 C -18 19 -33 18 -33 8 Z" fill="team" stroke="white" width="2.6"/>
    <path d="M -2 -8 L -11 -8 M -1 0.5 L -11 0.5 M -2 8.5 L -11 8.5 M -27 -7 Q -18 -7 -17 3" stroke="white" width="1.8"/>
  </part>
  <part name="rush">
    <path d="M 0 -22 L -46 -20 L 0 -17 Z M 0 16 L -40 19 L 0 21 Z" fill="white" opacity="0.9"/>
    <path d="M 0 -9 L -70 -5 L 0 -1 Z M 0 4 L -56 8 L 0 11 Z" fill="team-light" opacity="0.9"/>
  </part>
  <part name="sweat">
    <path d="M 0 -6 C 6 1 4 5 0 5 C -4 5 -6 1 0 -6 Z" fill="#cfeeff" stroke="ink" width="1.2"/>
    <path x="9" y="7" turn="40" d="M 0 -4 C 4 1 3 3.4 0 3.4 C -3 3.4 -4 1 0 -4 Z" fill="#cfeeff" stroke="ink" width="1.1"/>
  </part>
  <part name="blaze">
    <path d="M -20 0 C -38 -10 -36 -30 -38 -46 L -30 -40 C -34 -58 -26 -68 -24 -84 L -15 -72 C -12 -86 -2 -90 0 -104 C 6 -92 14 -86 15 -73 L 25 -86 C 27 -68 35 -60 31 -42 L 39 -48 C 37 -30 38 -10 20 0 Z" fill="#ff6a2e" stroke="#ffe08a" width="1.8"/>
    <path d="M -14 0 C -32 -14 -26 -44 -20 -66 L -11 -60 L 0 -88 L 11 -60 L 21 -68 C 27 -44 32 -14 14 0 Z" fill="#ffc53b"/>
  </part>
  <part name="ram-horns">
    <path x="-11" y="-12" d="M 2 -3 C -4 -19 -24 -16 -24 0 C -24 13 -9 16 -5 7 C -4 3 -7 0 -11 2 C -9 5 -15 8 -16 1 C -16 -6 -7 -7 -3 3 Z" fill="#ece2c6" stroke="ink" width="1.8"/>
    <path x="-11" y="-12" d="M -10 -13 L -9 -5 M -20 -9 L -14 -3 M -24 2 L -16 1" stroke="ink" width="1.1"/>
    <path x="13" y="-12" d="M -2 -3 C 4 -19 24 -16 24 0 C 24 13 9 16 5 7 C 4 3 7 0 11 2 C 9 5 15 8 16 1 C 16 -6 7 -7 3 3 Z" fill="#ece2c6" stroke="ink" width="1.8"/>
    <path x="13" y="-12" d="M 10 -13 L 9 -5 M 20 -9 L 14 -3 M 24 2 L 16 1" stroke="ink" width="1.1"/>
  </part>
  <part name="dizzy">
    <path x="-15" d="M 0 -5 L 1.6 -1.6 L 5 0 L 1.6 1.6 L 0 5 L -1.6 1.6 L -5 0 L -1.6 -1.6 Z" fill="gold" stroke="ink" width="1.1"/>
    <path x="15" d="M 0 -5 L 1.6 -1.6 L 5 0 L 1.6 1.6 L 0 5 L -1.6 1.6 L -5 0 L -1.6 -1.6 Z" fill="gold" stroke="ink" width="1.1"/>
  </part>

  <rig name="panda">
    <bone name="root" scale="0.97"/>
    <bone name="hips" parent="root" y="-22"/>
    <bone name="aura" parent="root"/>
    <bone name="flag" parent="hips" x="-12" turn="-12"/>
    <bone name="ribbon-low" parent="head" part="ribbon" x="-20" y="-5" turn="-38" scale="0.8"/>
    <bone name="ribbon" parent="head" part="ribbon" x="-20" y="-6"/>
    <bone name="tail" parent="hips" part="tail" x="-17" y="8"/>
    <bone name="lead-leg" parent="hips" part="leg" x="8" y="10.5"/>
    <bone name="rear-leg" parent="hips" part="leg" x="-8" y="10.5"/>
    <bone name="belly" parent="hips" part="belly" y="-1"/>
    <bone name="mark" parent="belly" part="mark" x="3" y="8.4"/>
    <bone name="lead-arm" parent="hips" part="arm" x="13" y="-8"/>
    <bone name="neck" parent="hips" y="-13"/>
    <bone name="lead-ear" parent="head" part="ear" x="14" y="-13" turn="30"/>
    <bone name="rear-ear" parent="head" part="ear" x="-14" y="-13" turn="-30"/>
    <bone name="head" parent="neck" part="head" x="1" y="-16"/>
    <bone name="face" parent="head" part="face-calm"/>
    <bone name="cheeks" parent="head"/>
    <bone name="rear-arm" parent="hips" part="arm" x="-13" y="-8"/>
    <bone name="effect" parent="root"/>
    <bone name="phantom"/>
  </rig>
</art>
