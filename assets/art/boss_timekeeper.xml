<!-- The Timekeeper: a crown, a clock for a belly, and a pendulum. Its phantom has the same rig. -->
<art>
  <part name="keeper-cape">
    <path d="M -34 -112 C -62 -90 -74 -40 -78 -4 Q -62 -12 -50 -2 Q -30 -10 0 -6 Q 30 -10 48 -2 Q 56 -10 68 -6 C 66 -44 58 -90 34 -112 Z" fill="#8f2a52"/>
    <path d="M -40 -100 L -46 0 L 44 0 L 40 -100 Z" fill="#4a1636" atop="true"/>
    <path d="M -34 -112 C -62 -90 -74 -40 -78 -4 Q -62 -12 -50 -2 Q -30 -10 0 -6 Q 30 -10 48 -2 Q 56 -10 68 -6 C 66 -44 58 -90 34 -112 Z" stroke="ink" width="2.8"/>
  </part>
  <part name="pendulum">
    <path d="M 0 0 L 0 42" stroke="ink" width="7"/>
    <path d="M 0 0 L 0 42" stroke="#d98a5f" width="3"/>
    <ellipse y="44" rx="11" fill="#d98a5f" stroke="ink" width="2.4"/>
    <ellipse x="-3" y="41" rx="3.6" ry="2.4" fill="#f7cfa4" turn="-40"/>
  </part>
  <part name="keeper-head">
    <path d="M -38 0 C -42 -34 -24 -52 2 -52 C 28 -52 44 -34 40 0 Z" fill="#8fdc5a"/>
    <path d="M -44 -14 Q 0 2 44 -12 L 44 4 L -44 4 Z" fill="#5fae58" atop="true"/>
    <path d="M -38 0 C -42 -34 -24 -52 2 -52 C 28 -52 44 -34 40 0 Z" stroke="ink" width="2.8"/>
    <ellipse x="-22" y="-36" rx="8" ry="4" fill="white" turn="-50" opacity="0.8"/>
  </part>
  <part name="keeper-ruff">
    <path d="M -50 4 Q -54 -10 -38 -9 Q 0 2 40 -9 Q 56 -10 52 4 Q 46 16 30 13 Q 0 22 -28 13 Q -44 16 -50 4 Z" fill="fur"/>
    <path d="M -38 0 L -38 5 M -18 6 L -18 11 M 20 6 L 20 11 M 40 0 L 40 5" stroke="ink" width="3" atop="true"/>
    <path d="M -50 4 Q -54 -10 -38 -9 Q 0 2 40 -9 Q 56 -10 52 4 Q 46 16 30 13 Q 0 22 -28 13 Q -44 16 -50 4 Z" stroke="ink" width="2.4"/>
  </part>
  <part name="keeper-whiskers">
    <path d="M 0 -2 C -10 -8 -16 2 -24 -2 Q -30 -5 -28 -11 C -38 0 -22 12 0 4 C 22 12 38 0 28 -11 Q 30 -5 24 -2 C 16 2 10 -8 0 -2 Z" fill="coat" stroke="ink" width="1.6"/>
  </part>
  <part name="monocle">
    <ellipse x="15" y="1" rx="14" stroke="ink" width="5.4"/>
    <ellipse x="15" y="1" rx="14" stroke="#d98a5f" width="2.6"/>
    <path d="M 28 6 Q 36 20 28 32" stroke="#d98a5f" width="1.6"/>
  </part>
  <part name="keeper-dial">
    <ellipse rx="47" fill="#d98a5f" stroke="ink" width="3"/>
    <path d="M -38 -16 Q -30 -36 -10 -41" stroke="#f7cfa4" width="3.4"/>
    <ellipse rx="37" fill="#fff7ec" stroke="ink" width="2.2"/>
    <path d="M 0 -33 L 0 -25 M 0 33 L 0 25 M -33 0 L -25 0 M 33 0 L 25 0" stroke="ink" width="3.6"/>
    <path turn="30" d="M 0 -33 L 0 -29 M 0 33 L 0 29 M -33 0 L -29 0 M 33 0 L 29 0" stroke="ink" width="2"/>
    <path turn="60" d="M 0 -33 L 0 -29 M 0 33 L 0 29 M -33 0 L -29 0 M 33 0 L 29 0" stroke="ink" width="2"/>
  </part>
  <part name="keeper-crack">
    <path d="M 22 -30 L 12 -16 L 20 -10 L 8 -2 M -34 14 L -20 12 L -16 22 L -6 14" stroke="ink" width="2"/>
  </part>
  <part name="minute-hand">
    <path d="M -3 6 L 0 -31 L 3 6 Z" fill="ink" stroke="ink" width="1.6"/>
    <ellipse rx="5" fill="#e0527a" stroke="ink" width="2"/>
  </part>
  <part name="hour-hand">
    <path d="M -2.4 4 L -2 -10 L -6 -12 L 0 -22 L 6 -12 L 2 -10 L 2.4 4 Z" fill="ink"/>
  </part>
  <part name="keeper-bell">
    <path d="M -16 4 C -17 -18 17 -18 16 4 Z" fill="#d98a5f" stroke="ink" width="2.4"/>
    <ellipse y="-14" rx="3.4" fill="#f7cfa4" stroke="ink" width="1.8"/>
    <path d="M -9 -2 Q -8 -8 -3 -9" stroke="#f7cfa4" width="2.4"/>
  </part>
  <part name="glove">
    <ellipse rx="12" ry="11" fill="fur" stroke="ink" width="2.4"/>
    <path d="M 4 -4 L 11 -4 M 4 3 L 11 3" stroke="ink" width="1.6"/>
    <rect x="-12" w="7" h="20" round="3" fill="#d98a5f" stroke="ink" width="2"/>
  </part>
  <part name="lance">
    <path d="M -3 26 L -3 -56 L -12 -58 L 0 -92 L 12 -58 L 3 -56 L 3 26 Z" fill="coat" stroke="ink" width="2.4"/>
    <path d="M 0 -82 L 0 -62" stroke="#8d93b8" width="2.4"/>
    <ellipse y="-36" rx="8" fill="#d98a5f" stroke="ink" width="2.2"/>
    <ellipse y="-36" rx="3" fill="ink"/>
    <ellipse y="28" rx="6" fill="#d98a5f" stroke="ink" width="2.2"/>
  </part>
  <part name="springs">
    <path x="34" y="-16" turn="-32" d="M 0 0 L 10 -8 L 14 6 L 22 -8 L 26 6 L 34 -8 L 38 4 L 46 -2" stroke="ink" width="6"/>
    <path x="34" y="-16" turn="-32" d="M 0 0 L 10 -8 L 14 6 L 22 -8 L 26 6 L 34 -8 L 38 4 L 46 -2" stroke="#dbe2f5" width="2.6"/>
    <path x="-36" y="-10" turn="200" d="M 0 0 L 10 -8 L 14 6 L 22 -8 L 26 6 L 34 -8 L 38 4 L 46 -2" stroke="ink" width="6"/>
    <path x="-36" y="-10" turn="200" d="M 0 0 L 10 -8 L 14 6 L 22 -8 L 26 6 L 34 -8 L 38 4 L 46 -2" stroke="#dbe2f5" width="2.6"/>
    <path x="-28" y="24" turn="140" d="M 0 0 L 10 -8 L 14 6 L 22 -8 L 26 6 L 34 -8 L 38 4 L 46 -2" stroke="ink" width="6"/>
    <path x="-28" y="24" turn="140" d="M 0 0 L 10 -8 L 14 6 L 22 -8 L 26 6 L 34 -8 L 38 4 L 46 -2" stroke="#dbe2f5" width="2.6"/>
  </part>
  <part name="cog-ring">
    <path x="0" y="-70" d="M -2.8 -8.6 L -2.3 -12.8 L 2.3 -12.8 L 2.8 -8.6 L 6 -6.7 L 9.9 -8.4 L 12.2 -4.4 L 8.8 -1.9 L 8.8 1.9 L 12.2 4.4 L 9.9 8.4 L 6 6.7 L 2.8 8.6 L 2.3 12.8 L -2.3 12.8 L -2.8 8.6 L -6 6.7 L -9.9 8.4 L -12.2 4.4 L -8.8 1.9 L -8.8 -1.9 L -12.2 -4.4 L -9.9 -8.4 L -6 -6.7 Z" fill="#d98a5f" stroke="ink" width="1.6"/>
    <ellipse y="-70" rx="3.4" fill="ink"/>
    <path x="66" y="-22" d="M -2.8 -8.6 L -2.3 -12.8 L 2.3 -12.8 L 2.8 -8.6 L 6 -6.7 L 9.9 -8.4 L 12.2 -4.4 L 8.8 -1.9 L 8.8 1.9 L 12.2 4.4 L 9.9 8.4 L 6 6.7 L 2.8 8.6 L 2.3 12.8 L -2.3 12.8 L -2.8 8.6 L -6 6.7 L -9.9 8.4 L -12.2 4.4 L -8.8 1.9 L -8.8 -1.9 L -12.2 -4.4 L -9.9 -8.4 L -6 -6.7 Z" fill="#d98a5f" stroke="ink" width="1.6"/>
    <ellipse x="66" y="-22" rx="3.4" fill="ink"/>
    <path x="41" y="57" d="M -2.8 -8.6 L -2.3 -12.8 L 2.3 -12.8 L 2.8 -8.6 L 6 -6.7 L 9.9 -8.4 L 12.2 -4.4 L 8.8 -1.9 L 8.8 1.9 L 12.2 4.4 L 9.9 8.4 L 6 6.7 L 2.8 8.6 L 2.3 12.8 L -2.3 12.8 L -2.8 8.6 L -6 6.7 L -9.9 8.4 L -12.2 4.4 L -8.8 1.9 L -8.8 -1.9 L -12.2 -4.4 L -9.9 -8.4 L -6 -6.7 Z" fill="#d98a5f" stroke="ink" width="1.6"/>
    <ellipse x="41" y="57" rx="3.4" fill="ink"/>
    <path x="-41" y="57" d="M -2.8 -8.6 L -2.3 -12.8 L 2.3 -12.8 L 2.8 -8.6 L 6 -6.7 L 9.9 -8.4 L 12.2 -4.4 L 8.8 -1.9 L 8.8 1.9 L 12.2 4.4 L 9.9 8.4 L 6 6.7 L 2.8 8.6 L 2.3 12.8 L -2.3 12.8 L -2.8 8.6 L -6 6.7 L -9.9 8.4 L -12.2 4.4 L -8.8 1.9 L -8.8 -1.9 L -12.2 -4.4 L -9.9 -8.4 L -6 -6.7 Z" fill="#d98a5f" stroke="ink" width="1.6"/>
    <ellipse x="-41" y="57" rx="3.4" fill="ink"/>
    <path x="-66" y="-22" d="M -2.8 -8.6 L -2.3 -12.8 L 2.3 -12.8 L 2.8 -8.6 L 6 -6.7 L 9.9 -8.4 L 12.2 -4.4 L 8.8 -1.9 L 8.8 1.9 L 12.2 4.4 L 9.9 8.4 L 6 6.7 L 2.8 8.6 L 2.3 12.8 L -2.3 12.8 L -2.8 8.6 L -6 6.7 L -9.9 8.4 L -12.2 4.4 L -8.8 1.9 L -8.8 -1.9 L -12.2 -4.4 L -9.9 -8.4 L -6 -6.7 Z" fill="#d98a5f" stroke="ink" width="1.6"/>
    <ellipse x="-66" y="-22" rx="3.4" fill="ink"/>
  </part>

  <rig name="timekeeper">
    <bone name="middle" y="-84"/>
    <bone name="aura" parent="body" sx="0.92" sy="1.2"/>
    <bone name="winder" parent="body" part="great-winder" x="-56" y="-72"/>
    <bone name="cape" parent="body" part="keeper-cape"/>
    <bone name="pendulum" parent="body" part="pendulum" y="-56"/>
    <bone name="body" parent="middle" y="84"/>
    <bone name="rear-bell" parent="dial" part="keeper-bell" x="-42" y="-28" turn="-52"/>
    <bone name="lead-bell" parent="dial" part="keeper-bell" x="42" y="-28" turn="52"/>
    <bone name="springs" parent="dial"/>
    <bone name="dial" parent="body" part="keeper-dial" y="-66"/>
    <bone name="crack" parent="dial"/>
    <bone name="hour" parent="dial" part="hour-hand" turn="-60"/>
    <bone name="minute" parent="dial" part="minute-hand"/>
    <bone name="head" parent="body" part="keeper-head" y="-112"/>
    <bone name="ruff" parent="head" part="keeper-ruff" y="2"/>
    <bone name="eyes" parent="head" part="boss-eyes-sly" x="7" y="-29" scale="0.84"/>
    <bone name="monocle" parent="eyes" part="monocle"/>
    <bone name="whiskers" parent="head" part="keeper-whiskers" x="8" y="-10" scale="0.85"/>
    <bone name="crown" parent="head" part="crown" y="-48" turn="-7" scale="0.86"/>
    <bone name="lance" parent="glove" part="lance"/>
    <bone name="glove" parent="body" part="glove" x="64" y="-58"/>
    <bone name="cogs" y="-84"/>
    <bone name="shout" x="80" y="-122"/>
    <bone name="sign" y="-208"/>
  </rig>
</art>
