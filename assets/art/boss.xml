<!-- What all bosses share. A boss faces right and stands on (0, 0). Their files are read after this one. -->
<art>
  <part name="boss-eyes">
    <ellipse x="-15" rx="10" ry="11.5" fill="white" stroke="ink" width="2.2"/>
    <ellipse x="-12" y="1.5" rx="4.6" ry="5.6" fill="ink"/>
    <ellipse x="-10.4" y="-0.8" rx="1.7" fill="white"/>
    <ellipse x="15" rx="10" ry="11.5" fill="white" stroke="ink" width="2.2"/>
    <ellipse x="18" y="1.5" rx="4.6" ry="5.6" fill="ink"/>
    <ellipse x="19.6" y="-0.8" rx="1.7" fill="white"/>
  </part>
  <part name="boss-eyes-sly">
    <path x="-15" d="M -10 -2 L 10 -2 C 11 13 -11 13 -10 -2 Z" fill="white" stroke="ink" width="2.2"/>
    <ellipse x="-11.6" y="2.4" rx="4.2" ry="4.6" fill="ink"/>
    <path x="-15" d="M -11.6 -2 L 11.6 -2" stroke="ink" width="3.4"/>
    <path x="15" d="M -10 -2 L 10 -2 C 11 13 -11 13 -10 -2 Z" fill="white" stroke="ink" width="2.2"/>
    <ellipse x="18.4" y="2.4" rx="4.2" ry="4.6" fill="ink"/>
    <path x="15" d="M -11.6 -2 L 11.6 -2" stroke="ink" width="3.4"/>
  </part>
  <part name="boss-eyes-shut">
    <path d="M -25 1 Q -15 9 -5 1 M 5 1 Q 15 9 25 1" stroke="ink" width="3.2"/>
  </part>
  <part name="boss-eyes-happy">
    <path d="M -25 4 Q -15 -9 -5 4 M 5 4 Q 15 -9 25 4" stroke="ink" width="3.6"/>
  </part>
  <part name="boss-eyes-wide">
    <ellipse x="-15" y="-2" rx="13" ry="15" fill="white" stroke="ink" width="2.2"/>
    <ellipse x="-11" y="-1" rx="3.2" fill="ink"/>
    <ellipse x="15" y="-2" rx="13" ry="15" fill="white" stroke="ink" width="2.2"/>
    <ellipse x="19" y="-1" rx="3.2" fill="ink"/>
  </part>
  <part name="boss-eyes-angry">
    <path d="M -26 -8 L -4 1 C -5 14 -28 13 -26 -8 Z M 26 -8 L 4 1 C 5 14 28 13 26 -8 Z" fill="#ffe9a8" stroke="ink" width="2.2"/>
    <ellipse x="-12" y="3" rx="3.6" fill="#c42d3b"/>
    <ellipse x="17" y="2" rx="3.6" fill="#c42d3b"/>
    <path d="M -29 -10 L -3 1 M 29 -10 L 3 1" stroke="ink" width="4.4"/>
  </part>
  <part name="boss-eyes-hurt">
    <path d="M -24 -8 L -8 0 L -24 8 M 24 -8 L 8 0 L 24 8" stroke="ink" width="4"/>
  </part>
  <part name="boss-eyes-out">
    <path d="M -23 -8 L -7 8 M -7 -8 L -23 8 M 7 -8 L 23 8 M 23 -8 L 7 8" stroke="ink" width="4"/>
  </part>
  <!-- As with any slime, only a boss that burns can hurt. -->
  <part name="boss-fury">
    <path d="M -70 -2 L -96 -36 L -82 -42 L -96 -90 L -66 -84 L -58 -130 L -28 -110 L 0 -150 L 26 -110 L 58 -128 L 64 -84 L 96 -88 L 82 -44 L 96 -34 L 70 -2 Q 0 6 -70 -2 Z" fill="flame" stroke="#fff0b8" width="3"/>
  </part>
  <part name="boss-alarm">
    <path d="M -8 -42 L 8 -42 L 4.4 -16 L -4.4 -16 Z" fill="flame" stroke="ink" width="2.8"/>
    <ellipse y="-5" rx="6" fill="flame" stroke="ink" width="2.8"/>
  </part>
  <part name="boss-query">
    <path d="M -10 -32 C -8 -46 13 -44 11 -31 C 10 -24 0 -25 0 -16" stroke="ink" width="10"/>
    <path d="M -10 -32 C -8 -46 13 -44 11 -31 C 10 -24 0 -25 0 -16" stroke="fur" width="5"/>
    <ellipse y="-3" rx="4.2" fill="fur" stroke="ink" width="2.4"/>
  </part>
  <part name="boss-dizzy">
    <path x="-36" y="2" d="M 0 -11 L 2.9 -4 L 10.5 -3.4 L 4.8 1.5 L 6.5 8.9 L 0 5 L -6.5 8.9 L -4.8 1.5 L -10.5 -3.4 L -2.9 -4 Z" fill="gold" stroke="ink" width="1.8"/>
    <path x="0" y="-9" d="M 0 -11 L 2.9 -4 L 10.5 -3.4 L 4.8 1.5 L 6.5 8.9 L 0 5 L -6.5 8.9 L -4.8 1.5 L -10.5 -3.4 L -2.9 -4 Z" fill="gold" stroke="ink" width="1.8"/>
    <path x="36" y="2" d="M 0 -11 L 2.9 -4 L 10.5 -3.4 L 4.8 1.5 L 6.5 8.9 L 0 5 L -6.5 8.9 L -4.8 1.5 L -10.5 -3.4 L -2.9 -4 Z" fill="gold" stroke="ink" width="1.8"/>
  </part>
  <part name="boss-shout">
    <path d="M 0 -18 Q 12 0 0 18 M 14 -32 Q 34 0 14 32 M 30 -46 Q 58 0 30 46" stroke="fur" width="4.4"/>
  </part>
  <part name="crown">
    <path d="M -24 0 L -32 -30 L -15 -17 L 0 -38 L 15 -17 L 32 -30 L 24 0 Z" fill="gold" stroke="ink" width="2.6"/>
    <rect y="-2" w="52" h="10" round="4" fill="#e89b35" stroke="ink" width="2.4"/>
    <ellipse x="-32" y="-31" rx="4" fill="fur" stroke="ink" width="2"/>
    <ellipse y="-39" rx="4" fill="fur" stroke="ink" width="2"/>
    <ellipse x="32" y="-31" rx="4" fill="fur" stroke="ink" width="2"/>
    <ellipse y="-15" rx="4" ry="5" fill="#e0527a" stroke="ink" width="1.6"/>
  </part>
  <part name="great-winder">
    <path d="M 0 0 L -22 0" stroke="ink" width="11"/>
    <path d="M -22 0 C -14 -34 -48 -34 -40 -8 L -36 0 L -40 8 C -48 34 -14 34 -22 0 Z" fill="#d98a5f" stroke="ink" width="2.6"/>
    <path d="M 0 0 L -26 0" stroke="#d98a5f" width="6"/>
    <ellipse x="-31" y="-15" rx="4" ry="5" fill="ink"/>
    <ellipse x="-31" y="15" rx="4" ry="5" fill="ink"/>
  </part>
  <!-- Where to hit. -->
  <part name="sight">
    <ellipse rx="25" stroke="ink" width="6.6"/>
    <path d="M 0 -33 L 0 -17 M 0 33 L 0 17 M -33 0 L -17 0 M 33 0 L 17 0" stroke="ink" width="6.6"/>
    <ellipse rx="25" stroke="white" width="3.2"/>
    <path d="M 0 -33 L 0 -17 M 0 33 L 0 17 M -33 0 L -17 0 M 33 0 L 17 0" stroke="white" width="3.2"/>
  </part>
  <!-- A signpost, from beyond which a rewind rams the Timekeeper. -->
  <part name="run-up">
    <path d="M 0 0 L 0 -46" stroke="ink" width="6"/>
    <path d="M 0 0 L 0 -46" stroke="fur" width="2.4"/>
    <path d="M 0 -48 L -24 -48 L -36 -37 L -24 -26 L 0 -26 Z" fill="fur" stroke="ink" width="2"/>
    <path d="M -26 -37 L -17 -43 L -17 -31 Z M -16 -37 L -7 -43 L -7 -31 Z" fill="ink"/>
  </part>
  <part name="chevron">
    <path d="M -12 -20 L 2 -20 L 16 0 L 2 20 L -12 20 L 2 0 Z" fill="white" stroke="ink" width="2"/>
  </part>
  <part name="quake">
    <path d="M -30 14 C -16 10 -12 -6 -2 -16 C 6 -24 20 -18 20 -8 C 12 -12 8 -4 12 4 Q 14 10 18 14 Z" fill="flame" stroke="ink" width="2.2"/>
    <path d="M -14 13 C -6 6 -4 -6 4 -12 C 0 0 4 8 8 13 Z" fill="#fff0b8"/>
    <path d="M -22 14 L -17 5 L -10 8 L -3 2 L 4 9 L 10 6 L 14 14 Z" fill="#756e98" stroke="ink" width="1.8"/>
  </part>
  <part name="rubble">
    <path d="M -16 -5 L -8 -16 L 9 -15 L 17 -2 L 10 14 L -9 16 Z" fill="#9a7f78"/>
    <path d="M -20 6 L 2 6 L 12 -16 L 24 0 L 10 22 L -14 22 Z" fill="#6f5659" atop="true"/>
    <path d="M -16 -5 L -8 -16 L 9 -15 L 17 -2 L 10 14 L -9 16 Z" stroke="ink" width="2.2"/>
    <path d="M -8 -14 L -4 -5 L -9 1 M 8 12 L 4 4" stroke="ink" width="1.5"/>
  </part>
  <part name="great-cog">
    <path d="M -3.2 -13.1 L -2.5 -18.8 L 2.5 -18.8 L 3.2 -13.1 L 7.1 -11.5 L 11.5 -15.1 L 15.1 -11.5 L 11.5 -7.1 L 13.1 -3.2 L 18.8 -2.5 L 18.8 2.5 L 13.1 3.2 L 11.5 7.1 L 15.1 11.5 L 11.5 15.1 L 7.1 11.5 L 3.2 13.1 L 2.5 18.8 L -2.5 18.8 L -3.2 13.1 L -7.1 11.5 L -11.5 15.1 L -15.1 11.5 L -11.5 7.1 L -13.1 3.2 L -18.8 2.5 L -18.8 -2.5 L -13.1 -3.2 L -11.5 -7.1 L -15.1 -11.5 L -11.5 -15.1 L -7.1 -11.5 Z" fill="#d98a5f" stroke="ink" width="2.2"/>
    <ellipse rx="10" fill="#f2b98a" stroke="ink" width="1.6"/>
    <ellipse rx="4" fill="ink"/>
  </part>
  <part name="ember">
    <path d="M 0 -28 L 6.5 -17.9 L 18 -21.4 L 16.5 -9.5 L 27.6 -4.9 L 18.7 3.3 L 24.2 14 L 12.2 14.6 L 9.6 26.3 L 0 19 L -9.6 26.3 L -12.2 14.6 L -24.2 14 L -18.7 3.3 L -27.6 -4.9 L -16.5 -9.5 L -18 -21.4 L -6.5 -17.9 Z" fill="flame" stroke="#fff0b8" width="1.5"/>
  </part>

  <rig name="shockwave">
    <bone name="body" part="quake" y="-4" scale="1.3"/>
  </rig>

  <rig name="rubble">
    <bone name="aura"/>
    <bone name="body" part="rubble"/>
  </rig>
</art>
