<!-- The slimes that plain punches won't do for. They share the eyes, horns and flames of slimes.xml. -->
<art>
  <part name="shell-body">
    <path d="M -20 -8 C -20 -20 -12 -30 0 -30 C 12 -30 21 -20 21 -8 C 21 -1 14 0 0 0 C -14 0 -20 -1 -20 -8 Z" fill="team"/>
    <path d="M -24 -8 Q -4 0 24 -6 L 24 2 L -24 2 Z" fill="team-dark" atop="true"/>
    <path d="M -20 -8 C -20 -20 -12 -30 0 -30 C 12 -30 21 -20 21 -8 C 21 -1 14 0 0 0 C -14 0 -20 -1 -20 -8 Z" stroke="ink" width="2.2"/>
  </part>
  <!-- Its two brass studs are where it must be struck. -->
  <part name="armour">
    <path d="M -27 -5 C -29 -26 -16 -41 0 -41 C 16 -41 29 -26 27 -5 L 20 -4 C 21 -27 -13 -27 -12 -4 Z" fill="#a9b4cf"/>
    <path d="M -32 -14 Q -22 -12 -15 -20 Q 4 -35 22 -20 L 32 -16 L 32 0 L -32 0 Z" fill="#737fa6" atop="true"/>
    <path d="M -22 -26 Q -17 -35 -8 -37" stroke="white" width="2.4" opacity="0.85"/>
    <path d="M -13 -37 L -9 -27 L -15 -19 M 14 -37 L 13 -27 L 20 -19 M -9 -27 L 13 -27" stroke="ink" width="1.2" opacity="0.6"/>
    <rect x="2" y="-33" w="7" h="21" fill="team" stroke="ink" width="1.3" atop="true"/>
    <path d="M -27 -5 C -29 -26 -16 -41 0 -41 C 16 -41 29 -26 27 -5 L 20 -4 C 21 -27 -13 -27 -12 -4 Z" stroke="ink" width="2.3"/>
    <rect x="-26" y="-15" w="8" h="17" round="3.5" turn="6" fill="#ffc95e" stroke="ink" width="1.8"/>
    <rect x="26.5" y="-15" w="8" h="17" round="3.5" turn="-6" fill="#ffc95e" stroke="ink" width="1.8"/>
  </part>
  <part name="armour-worn">
    <path d="M -27 -5 C -29 -26 -16 -41 0 -41 C 16 -41 29 -26 27 -5 L 20 -4 C 21 -27 -13 -27 -12 -4 Z" fill="#a9b4cf"/>
    <path d="M -32 -14 Q -22 -12 -15 -20 Q 4 -35 22 -20 L 32 -16 L 32 0 L -32 0 Z" fill="#737fa6" atop="true"/>
    <path d="M -22 -26 Q -17 -35 -8 -37" stroke="white" width="2.4" opacity="0.85"/>
    <path d="M -13 -37 L -9 -27 L -15 -19 M 14 -37 L 13 -27 L 20 -19 M -9 -27 L 13 -27" stroke="ink" width="1.2" opacity="0.6"/>
    <rect x="2" y="-33" w="7" h="21" fill="team" stroke="ink" width="1.3" atop="true"/>
    <path d="M -7 -41 L -10 -35 L -5 -31 L -9 -26 L -5 -21 M -10 -35 L -17 -31 L -17 -25 L -22 -22 M 19 -33 L 12 -31 L 14 -26 L 9 -22" stroke="ink" width="2"/>
    <path d="M 8 -40 L 11 -35 L 16 -36 Z" fill="ink"/>
    <path d="M -27 -5 C -29 -26 -16 -41 0 -41 C 16 -41 29 -26 27 -5 L 20 -4 C 21 -27 -13 -27 -12 -4 Z" stroke="ink" width="2.3"/>
    <rect x="-26" y="-15" w="8" h="17" round="3.5" turn="6" fill="#ffc95e" stroke="ink" width="1.8"/>
    <rect x="26.5" y="-15" w="8" h="17" round="3.5" turn="-6" fill="#ffc95e" stroke="ink" width="1.8"/>
  </part>
  <part name="visor">
    <path d="M -13 -2 C -15 -30 23 -30 21 -2 Z" fill="#8b97ba" stroke="ink" width="1.9"/>
    <rect x="4" y="-13" w="23" h="6" round="3" fill="ink"/>
    <path d="M -3 -14 L 1 -12.4 M 11 -14 L 7 -12.4" stroke="white" width="1.8"/>
  </part>
  <part name="armour-scrap">
    <path x="-3" y="-27" turn="-14" d="M -13 3 C -11 -10 11 -10 13 3 L 8 0 L 4 4 L 0 0 L -4 4 L -8 0 Z" fill="#a9b4cf" stroke="ink" width="1.8"/>
    <path x="-3" y="-27" turn="-14" d="M -7 -2.6 Q -4 -5 0 -5" stroke="white" width="1.4" opacity="0.85"/>
  </part>
  <part name="pincer">
    <path d="M -36 0 L -47 -9 L -47 -4 L -56 -4 L -56 4 L -47 4 L -47 9 Z M 36 0 L 47 -9 L 47 -4 L 56 -4 L 56 4 L 47 4 L 47 9 Z" fill="gold" stroke="ink" width="1.8"/>
  </part>
  <part name="shard">
    <path d="M -7 4 L -3 -6 L 7 -3 L 3 1 L 4 6 Z" fill="#a9b4cf" stroke="ink" width="1.5"/>
  </part>

  <part name="flyer-body">
    <path d="M -18 -17 C -18 -27 -11 -32 0 -32 C 11 -32 18 -27 18 -17 C 18 -9 13 -4 8 -3 Q 6 3 3 -2 Q -1 6 -5 -3 C -13 -4 -18 -9 -18 -17 Z" fill="team"/>
    <path d="M -22 -14 Q -2 -2 22 -12 L 22 6 L -22 6 Z" fill="team-dark" atop="true"/>
    <ellipse x="-9" y="-25" rx="4.6" ry="2.4" turn="-40" fill="white" opacity="0.8"/>
    <path d="M -18 -17 C -18 -27 -11 -32 0 -32 C 11 -32 18 -27 18 -17 C 18 -9 13 -4 8 -3 Q 6 3 3 -2 Q -1 6 -5 -3 C -13 -4 -18 -9 -18 -17 Z" stroke="ink" width="2.2"/>
  </part>
  <!-- It reaches to the right from its shoulder. -->
  <part name="wing">
    <path d="M 0 -3 Q 6 -15 16 -18 Q 28 -13 33 1 Q 27 -3 23 5 Q 18 0 13 7 Q 8 2 0 6 Z" fill="team-light"/>
    <path d="M 16 -18 L 23 5 M 16 -18 L 13 7" stroke="team-dark" width="1.6"/>
    <path d="M 0 -3 Q 6 -15 16 -18 Q 28 -13 33 1 Q 27 -3 23 5 Q 18 0 13 7 Q 8 2 0 6 Z" stroke="ink" width="1.9"/>
  </part>

  <part name="leech-body">
    <path d="M -27 -15 Q -20 -9 -14 -13 C -10 -27 17 -30 17 -10 C 17 -1 10 0 0 0 C -14 0 -26 1 -27 -15 Z" fill="team"/>
    <path d="M -30 -6 Q -4 0 22 -5 L 22 2 L -30 2 Z" fill="team-dark" atop="true"/>
    <path d="M -20 -13 Q -17 -6 -19 1 M -12 -18 Q -8 -8 -11 1" stroke="ink" width="3" opacity="0.45" atop="true"/>
    <ellipse x="-3" y="-19.6" rx="3.6" ry="1.7" turn="-30" fill="white" opacity="0.8"/>
    <path d="M -27 -15 Q -20 -9 -14 -13 C -10 -27 17 -30 17 -10 C 17 -1 10 0 0 0 C -14 0 -26 1 -27 -15 Z" stroke="ink" width="2.2"/>
  </part>
  <part name="sucker">
    <ellipse rx="7" ry="5.4" fill="#ff7d94" stroke="ink" width="1.6"/>
    <ellipse rx="4.4" ry="3" fill="ink"/>
    <path d="M -3.8 -2.6 L -2.2 2 L -0.6 -3 Z M 3.8 -2.6 L 2.2 2 L 0.6 -3 Z" fill="white"/>
  </part>
  <!-- The bulb on its feeler is the colour of the meter that it drinks. -->
  <part name="feeler">
    <path d="M 0 0 Q -3 -8 2 -12" stroke="ink" width="2"/>
    <ellipse x="3" y="-14" rx="7" fill="gold" opacity="0.25"/>
    <ellipse x="3" y="-14" rx="4" fill="gold" stroke="ink" width="1.5"/>
  </part>

  <!-- It has made itself up as a panda, and runs on clockwork. -->
  <part name="mimic-body">
    <ellipse x="-13" y="-31" rx="6.6" fill="coat" stroke="ink"/>
    <ellipse x="13" y="-31" rx="6.6" fill="coat" stroke="ink"/>
    <path d="M -21 -9 C -21 -23 -12 -33 0 -33 C 12 -33 21 -23 21 -9 C 21 -1 14 0 0 0 C -14 0 -21 -1 -21 -9 Z" fill="team"/>
    <path d="M -24 -8 Q -4 0 24 -6 L 24 2 L -24 2 Z" fill="team-dark" atop="true"/>
    <path d="M -15 -26.6 Q 0 -31 15 -26.6 L 18.4 -21.4 Q 0 -26 -18.4 -21.4 Z" fill="fur" stroke="ink" width="1.2"/>
    <ellipse x="-3.4" y="-14.4" rx="6" ry="7" turn="24" fill="coat"/>
    <ellipse x="9.6" y="-14.4" rx="5.6" ry="7" turn="-24" fill="coat"/>
    <ellipse x="-3" y="-14.6" rx="4" ry="4.8" fill="white"/>
    <ellipse x="9.2" y="-14.6" rx="3.8" ry="4.8" fill="white"/>
    <path d="M -21 -9 C -21 -23 -12 -33 0 -33 C 12 -33 21 -23 21 -9 C 21 -1 14 0 0 0 C -14 0 -21 -1 -21 -9 Z" stroke="ink" width="2.2"/>
  </part>
  <part name="winder">
    <path d="M 2 -2 L -7 -2 C -9 -14 -20 -11 -17 -4 Q -16 -1 -13 0 Q -16 1 -17 4 C -20 11 -9 14 -7 2 L 2 2 Z" fill="gold" stroke="ink" width="1.7"/>
    <ellipse x="-12.6" y="-5.6" rx="1.7" fill="ink"/>
    <ellipse x="-12.6" y="5.6" rx="1.7" fill="ink"/>
  </part>

  <!-- One of the rewinds that it has left. -->
  <part name="charge">
    <path d="M -4.4 -6 L 4.4 -6 L 1.2 0 L 4.4 6 L -4.4 6 L -1.2 0 Z" fill="gold" stroke="ink" width="1.7"/>
  </part>

  <rig name="shell">
    <bone name="middle" y="-20"/>
    <bone name="aura" parent="body" scale="1.25"/>
    <bone name="horns" parent="body" y="-28" scale="1.1"/>
    <bone name="body" parent="middle" part="shell-body" y="20"/>
    <bone name="face" parent="body" part="eyes" x="4" y="-12" scale="0.9"/>
    <bone name="scars" parent="face"/>
    <bone name="visor" parent="armour"/>
    <bone name="armour" parent="body" part="armour"/>
    <bone name="mark" parent="body" part="mark" x="-16" y="-10"/>
    <bone name="hint" y="-16"/>
    <bone name="sign" y="-48"/>
  </rig>
  <rig name="flyer">
    <bone name="middle" y="-19" scale="1.06"/>
    <bone name="aura" parent="body" y="-2"/>
    <bone name="left" parent="body" x="-13" y="-19" sx="-1"/>
    <bone name="rear-wing" parent="left" part="wing"/>
    <bone name="lead-wing" parent="body" part="wing" x="13" y="-19"/>
    <bone name="horns" parent="body" y="-27" scale="0.75"/>
    <bone name="body" parent="middle" part="flyer-body" y="16"/>
    <bone name="face" parent="body" part="eyes" x="3" y="-18" scale="0.9"/>
    <bone name="scars" parent="face"/>
    <bone name="mark" parent="body" part="mark" x="-11" y="-12" scale="0.9"/>
    <bone name="sign" y="-42"/>
  </rig>
  <rig name="leech">
    <bone name="middle" y="-12"/>
    <bone name="aura" parent="body" scale="0.8"/>
    <bone name="feeler" parent="body" part="feeler" x="3" y="-22"/>
    <bone name="horns" parent="body" x="3" y="-19" scale="0.65"/>
    <bone name="body" parent="middle" part="leech-body" y="12"/>
    <bone name="face" parent="body" part="eyes" x="6" y="-15" scale="0.7"/>
    <bone name="scars" parent="face"/>
    <bone name="sucker" parent="body" part="sucker" x="9" y="-5.6"/>
    <bone name="mark" parent="body" part="mark" x="-9" y="-8" scale="0.9"/>
    <bone name="sign" y="-42"/>
  </rig>
  <rig name="mimic">
    <bone name="middle" y="-17.4" scale="1.08"/>
    <bone name="aura" parent="body"/>
    <bone name="winder" parent="body" part="winder" x="-20" y="-15" turn="12"/>
    <bone name="horns" parent="body" y="-29" scale="0.9"/>
    <bone name="body" parent="middle" part="mimic-body" y="16"/>
    <bone name="face" parent="body" part="eyes" x="3" y="-14.4"/>
    <bone name="scars" parent="face"/>
    <bone name="mark" parent="body" part="mark" x="-13" y="-7"/>
    <bone name="sign" y="-64"/>
  </rig>
</art>
