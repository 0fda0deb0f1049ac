<!-- Slimes face right and sit on (0, 0). Each kind has an outline of its own, to be told at a glance. -->
<art>
  <part name="hopper-body">
    <path d="M -21 -9 C -21 -22 -12 -32 0 -32 C 12 -32 21 -22 21 -9 C 21 -1 14 0 0 0 C -14 0 -21 -1 -21 -9 Z" fill="team"/>
    <path d="M -24 -11 Q -4 -1 24 -9 L 24 2 L -24 2 Z" fill="team-dark" atop="true"/>
    <ellipse x="-10" y="-23" rx="5.4" ry="2.8" turn="-48" fill="white" opacity="0.8"/>
    <path d="M -21 -9 C -21 -22 -12 -32 0 -32 C 12 -32 21 -22 21 -9 C 21 -1 14 0 0 0 C -14 0 -21 -1 -21 -9 Z" stroke="ink" width="2.2"/>
  </part>
  <part name="spiky-body">
    <path d="M -21 -8 C -21 -19 -13 -28 0 -28 C 13 -28 21 -19 21 -8 C 21 -1 14 0 0 0 C -14 0 -21 -1 -21 -8 Z" fill="team"/>
    <path d="M -24 -9 Q -4 0 24 -7 L 24 2 L -24 2 Z" fill="team-dark" atop="true"/>
    <path d="M -24 -12 L -15 -17 L -11 -22 L -4 -20 L 1 -24 L 7 -21 L 13 -23 L 24 -16 L 24 -32 L -24 -32 Z" fill="team-dark" atop="true"/>
    <path d="M -21 -8 C -21 -19 -13 -28 0 -28 C 13 -28 21 -19 21 -8 C 21 -1 14 0 0 0 C -14 0 -21 -1 -21 -8 Z" stroke="ink" width="2.2"/>
  </part>
  <part name="spikes">
    <path turn="-74" d="M -5.5 -14 L 0 -30 L 5.5 -14 Z" fill="fur" stroke="ink" width="1.8"/>
    <path turn="74" d="M -5.5 -14 L 0 -30 L 5.5 -14 Z" fill="fur" stroke="ink" width="1.8"/>
    <path turn="-37" d="M -5.5 -14 L 0 -30 L 5.5 -14 Z" fill="fur" stroke="ink" width="1.8"/>
    <path turn="37" d="M -5.5 -14 L 0 -30 L 5.5 -14 Z" fill="fur" stroke="ink" width="1.8"/>
    <path d="M -5.5 -14 L 0 -30 L 5.5 -14 Z" fill="fur" stroke="ink" width="1.8"/>
  </part>
  <part name="spikes-hot">
    <path turn="-100" d="M -6 -12 L 0 -33 L 6 -12 Z" fill="flame" stroke="ink" width="1.8"/>
    <path turn="100" d="M -6 -12 L 0 -33 L 6 -12 Z" fill="flame" stroke="ink" width="1.8"/>
    <path turn="-75" d="M -6 -12 L 0 -37 L 6 -12 Z" fill="white" stroke="ink" width="1.8"/>
    <path turn="75" d="M -6 -12 L 0 -37 L 6 -12 Z" fill="white" stroke="ink" width="1.8"/>
    <path turn="-50" d="M -6 -12 L 0 -33 L 6 -12 Z" fill="flame" stroke="ink" width="1.8"/>
    <path turn="50" d="M -6 -12 L 0 -33 L 6 -12 Z" fill="flame" stroke="ink" width="1.8"/>
    <path d="M -6 -12 L 0 -33 L 6 -12 Z" fill="flame" stroke="ink" width="1.8"/>
    <path turn="-25" d="M -6 -12 L 0 -37 L 6 -12 Z" fill="white" stroke="ink" width="1.8"/>
    <path turn="25" d="M -6 -12 L 0 -37 L 6 -12 Z" fill="white" stroke="ink" width="1.8"/>
  </part>
  <part name="big-body">
    <path d="M -41 -16 C -41 -42 -24 -61 0 -61 C 24 -61 41 -42 41 -16 C 41 -1 28 0 0 0 C -28 0 -41 -1 -41 -16 Z" fill="team"/>
    <path d="M -46 -19 Q -8 0 46 -15 L 46 2 L -46 2 Z" fill="team-dark" atop="true"/>
    <!-- The two small ones that it will split into. -->
    <path x="-25" y="-15" d="M -8 0 C -8 -15 8 -15 8 0 Q 0 2 -8 0 Z" fill="team-dark" opacity="0.7"/>
    <path x="-25" y="-15" d="M -2 -6 L -2 -4.4 M 3 -6 L 3 -4.4" stroke="ink" width="1.5" opacity="0.55"/>
    <path x="29" y="-13" turn="-12" d="M -6 0 C -6 -12 6 -12 6 0 Q 0 2 -6 0 Z" fill="team-dark" opacity="0.7"/>
    <path x="29" y="-13" turn="-12" d="M -2 -5 L -2 -3.6 M 2 -5 L 2 -3.6" stroke="ink" width="1.4" opacity="0.55"/>
    <ellipse x="-20" y="-45" rx="10" ry="5" turn="-48" fill="white" opacity="0.8"/>
    <ellipse x="-8" y="-54" rx="2.4" fill="white" opacity="0.8"/>
    <path d="M -41 -16 C -41 -42 -24 -61 0 -61 C 24 -61 41 -42 41 -16 C 41 -1 28 0 0 0 C -28 0 -41 -1 -41 -16 Z" stroke="ink" width="2.6"/>
  </part>
  <part name="spitter-body">
    <path d="M -20 -9 C -20 -19 -13 -26 -9 -32 Q -7 -37 -12 -42 C 2 -43 19 -28 19 -9 C 19 -1 12 0 0 0 C -13 0 -20 -1 -20 -9 Z" fill="team"/>
    <path d="M -24 -10 Q -4 0 24 -8 L 24 2 L -24 2 Z" fill="team-dark" atop="true"/>
    <ellipse x="-5" y="-36" rx="3.4" fill="#ff9a3b" atop="true"/>
    <ellipse x="-15" y="-22" rx="3.8" fill="#ff9a3b" atop="true"/>
    <ellipse x="-7" y="-27" rx="1.8" fill="#ff9a3b"/>
    <path d="M -20 -9 C -20 -19 -13 -26 -9 -32 Q -7 -37 -12 -42 C 2 -43 19 -28 19 -9 C 19 -1 12 0 0 0 C -13 0 -20 -1 -20 -9 Z" stroke="ink" width="2.2"/>
  </part>
  <part name="snout">
    <path d="M 0 -4.6 Q 7 -4 12 -7.4 L 12 7.4 Q 7 4 0 4.6" fill="team" stroke="ink" width="1.9"/>
    <ellipse x="12.5" rx="4" ry="7.4" fill="#ff9a3b" stroke="ink" width="1.9"/>
    <ellipse x="13" rx="1.7" ry="4" fill="ink"/>
  </part>
  <part name="golden-body">
    <path d="M -20 -9 C -20 -22 -12 -31 0 -31 C 12 -31 20 -22 20 -9 C 20 -1 13 0 0 0 C -13 0 -20 -1 -20 -9 Z" fill="gold"/>
    <path d="M -24 -11 Q -4 -1 24 -9 L 24 2 L -24 2 Z" fill="#e89b35" atop="true"/>
    <path d="M -22 -8 L -4 -34 L 2 -34 L -18 -4 Z" fill="white" opacity="0.6" atop="true"/>
    <path d="M -20 -9 C -20 -22 -12 -31 0 -31 C 12 -31 20 -22 20 -9 C 20 -1 13 0 0 0 C -13 0 -20 -1 -20 -9 Z" stroke="ink" width="2.2"/>
    <path y="-29" turn="-8" d="M -8 0 L -11 -12 L -4.5 -7 L 0 -14 L 4.5 -7 L 11 -12 L 8 0 Z" fill="#fff0b8" stroke="ink" width="1.8"/>
    <ellipse x="-0.6" y="-33" rx="1.8" fill="#e0527a"/>
  </part>
  <part name="glints">
    <path x="-27" d="M 0 -6 Q 1 -1 6 0 Q 1 1 0 6 Q -1 1 -6 0 Q -1 -1 0 -6 Z" fill="#fff6d0"/>
    <path x="19" y="-21" d="M 0 -4 Q 0.7 -0.7 4 0 Q 0.7 0.7 0 4 Q -0.7 0.7 -4 0 Q -0.7 -0.7 0 -4 Z" fill="#fff6d0"/>
    <path x="19" y="19" d="M 0 -5 Q 1 -1 5 0 Q 1 1 0 5 Q -1 1 -5 0 Q -1 -1 0 -5 Z" fill="#fff6d0"/>
  </part>

  <part name="eyes">
    <ellipse x="-6" rx="2.6" ry="4.2" fill="ink"/>
    <ellipse x="6" rx="2.6" ry="4.2" fill="ink"/>
    <ellipse x="-5.4" y="-1.6" rx="1.1" fill="white"/>
    <ellipse x="6.6" y="-1.6" rx="1.1" fill="white"/>
    <path d="M -1.6 4.4 Q 0 6 1.6 4.4" stroke="ink" width="1.1"/>
  </part>
  <part name="eyes-shut">
    <path d="M -8.6 1 Q -6 3 -3.4 1 M 3.4 1 Q 6 3 8.6 1" stroke="ink" width="1.7"/>
    <path d="M -1.6 4.4 Q 0 6 1.6 4.4" stroke="ink" width="1.1"/>
  </part>
  <part name="eyes-angry">
    <path d="M -10 -3 L -2.6 0.4 C -3 5 -10.6 5 -10 -3 Z M 10 -3 L 2.6 0.4 C 3 5 10.6 5 10 -3 Z" fill="white" stroke="ink" width="1.3"/>
    <ellipse x="-5.2" y="1.2" rx="1.5" fill="ink"/>
    <ellipse x="6.8" y="0.8" rx="1.5" fill="ink"/>
    <path d="M -11 -4 L -2 0 M 11 -4 L 2 0" stroke="ink" width="2"/>
    <path d="M -2.6 7 Q 0 4.8 2.6 7" stroke="ink" width="1.3"/>
  </part>
  <part name="eyes-hurt">
    <path d="M -9 -3 L -3.6 0 L -9 3 M 9 -3 L 3.6 0 L 9 3" stroke="ink" width="1.9"/>
    <ellipse y="5.6" rx="2" ry="2.3" fill="ink"/>
  </part>
  <part name="eyes-out">
    <path d="M -9 -3 L -3 3 M -3 -3 L -9 3 M 3 -3 L 9 3 M 9 -3 L 3 3" stroke="ink" width="1.9"/>
  </part>
  <part name="eyes-beaten">
    <path d="M -10 -4 L -3 3 M -3 -4 L -10 3 M 3 -4 L 10 3 M 10 -4 L 3 3" stroke="ink" width="2.4"/>
    <path d="M -0.6 6 L -0.6 10 Q 2.2 14 5 10 L 5 6" fill="#ff9db0" stroke="ink" width="1.1"/>
    <path d="M -4 6 L 6 6" stroke="ink" width="1.4"/>
  </part>
  <!-- What a slime grows as the waves toughen it. Horns go behind the body, and scars on the face. -->
  <part name="stubs">
    <path d="M -15 5 Q -20 -2 -17 -10 Q -12 -4 -6 -2 Z M 15 5 Q 20 -2 17 -10 Q 12 -4 6 -2 Z" fill="#ece2c6" stroke="ink" width="1.7"/>
  </part>
  <part name="horns">
    <path d="M -15 7 C -27 3 -27 -9 -21 -17 C -20 -8 -14 -5 -6 -2 Z M 15 7 C 27 3 27 -9 21 -17 C 20 -8 14 -5 6 -2 Z" fill="#ece2c6" stroke="ink" width="1.8"/>
    <path d="M -22.6 0 L -17.6 -6 M 22.6 0 L 17.6 -6" stroke="ink" width="1.1"/>
  </part>
  <part name="great-horns">
    <path d="M -15 9 C -34 6 -34 -13 -22 -25 C -24 -12 -17 -6 -5 -3 Z M 15 9 C 34 6 34 -13 22 -25 C 24 -12 17 -6 5 -3 Z" fill="#ece2c6"/>
    <rect y="-19" w="70" h="18" fill="#c2415f" atop="true"/>
    <path d="M -29 0 L -20 -7 M 29 0 L 20 -7" stroke="ink" width="1.2" atop="true"/>
    <path d="M -15 9 C -34 6 -34 -13 -22 -25 C -24 -12 -17 -6 -5 -3 Z M 15 9 C 34 6 34 -13 22 -25 C 24 -12 17 -6 5 -3 Z" stroke="ink" width="1.9"/>
  </part>
  <part name="brows">
    <path d="M -11 -7.6 L -2.6 -4.6 M 11 -7.6 L 2.6 -4.6" stroke="ink" width="2.4"/>
  </part>
  <part name="scars">
    <path d="M -11.6 -8 L -2.4 -4.4 M 11.6 -8 L 2.4 -4.4" stroke="ink" width="3"/>
    <path d="M -6.4 5.6 L -4.8 10 L -3 6.2 Z M 6.4 5.6 L 4.8 10 L 3 6.2 Z" fill="white" stroke="ink" width="0.9"/>
    <path d="M 13.6 -1 L 11 7 M 10.6 1 L 14.6 2.2 M 9.8 4 L 13.8 5.2" stroke="ink" width="1"/>
  </part>
  <!-- What burns around a slime that is about to hurt. -->
  <part name="fury">
    <path d="M -22 -2 L -29 -14 L -24 -16 L -28 -30 L -18 -28 L -15 -42 L -7 -35 L 1 -47 L 8 -35 L 17 -41 L 19 -28 L 28 -29 L 24 -16 L 29 -13 L 22 -2 Q 0 6 -22 -2 Z" fill="flame" stroke="#fff0b8" width="1.5"/>
  </part>
  <part name="alarm">
    <path d="M -3.6 -19 L 3.6 -19 L 2 -7.5 L -2 -7.5 Z" fill="flame" stroke="ink" width="1.8"/>
    <ellipse y="-2.4" rx="2.9" fill="flame" stroke="ink" width="1.8"/>
  </part>

  <rig name="hopper">
    <bone name="middle" y="-16"/>
    <bone name="aura" parent="body"/>
    <bone name="horns" parent="body" y="-25"/>
    <bone name="body" parent="middle" part="hopper-body" y="16"/>
    <bone name="face" parent="body" part="eyes" x="3" y="-16"/>
    <bone name="scars" parent="face"/>
    <bone name="mark" parent="body" part="mark" x="-13" y="-9"/>
    <bone name="sign" y="-38"/>
  </rig>
  <rig name="spiky">
    <bone name="middle" y="-16"/>
    <bone name="aura" parent="body"/>
    <bone name="spikes" parent="body" part="spikes" y="-12"/>
    <bone name="horns" parent="body" y="-19" scale="1.1"/>
    <bone name="body" parent="middle" part="spiky-body" y="16"/>
    <bone name="face" parent="body" part="eyes" x="3" y="-13"/>
    <bone name="scars" parent="face"/>
    <bone name="mark" parent="body" part="mark" x="-13" y="-8"/>
    <bone name="sign" y="-44"/>
  </rig>
  <rig name="big">
    <bone name="middle" y="-30"/>
    <bone name="aura" parent="body" scale="1.8"/>
    <bone name="horns" parent="body" y="-48" scale="1.7"/>
    <bone name="body" parent="middle" part="big-body" y="30"/>
    <bone name="face" parent="body" part="eyes" x="5" y="-31" scale="1.7"/>
    <bone name="scars" parent="face"/>
    <bone name="mark" parent="body" part="mark" x="2" y="-50" scale="1.3"/>
    <bone name="sign" y="-78" scale="1.3"/>
  </rig>
  <rig name="spitter">
    <bone name="middle" y="-16"/>
    <bone name="aura" parent="body"/>
    <bone name="horns" parent="body" x="-1" y="-24" scale="0.85"/>
    <bone name="body" parent="middle" part="spitter-body" y="16"/>
    <bone name="face" parent="body" part="eyes" x="2" y="-21" scale="0.8"/>
    <bone name="scars" parent="face"/>
    <bone name="snout" parent="body" part="snout" x="10" y="-12" turn="-10"/>
    <bone name="mark" parent="body" part="mark" x="-10" y="-9"/>
    <bone name="sign" y="-48"/>
  </rig>
  <rig name="golden">
    <bone name="middle" y="-16"/>
    <bone name="aura" parent="body"/>
    <bone name="horns" parent="body" y="-22"/>
    <bone name="body" parent="middle" part="golden-body" y="16"/>
    <bone name="face" parent="body" part="eyes" x="3" y="-15"/>
    <bone name="scars" parent="face"/>
    <bone name="glints" part="glints" y="-20"/>
    <bone name="sign" y="-48"/>
  </rig>
</art>
