<!-- What the shell, flyer, leech and mimic do besides the moves of all slimes. -->
<animations rigs="shell">
  <!-- It shuts its visor and rings like a bell, and two arrows show what would have worked. -->
  <animation actions="guarding">
    <track bone="body">
      <key tick="0" sx="1.14" sy="0.8" turn="-9"/>
      <key tick="3" sy="0.92" turn="7"/>
      <key tick="6" sy="0.92" turn="-5"/>
      <key tick="9" sy="0.92" turn="3"/>
      <key tick="13" sy="0.94"/>
    </track>
    <hold bone="armour" y="2"/>
    <hold bone="visor" part="visor"/>
  </animation>

  <animation actions="guarding" loop="16">
    <track bone="hint">
      <key tick="0" part="pincer" sx="1.25"/>
      <key tick="7" part="pincer" sx="0.92" ease="in"/>
    </track>
  </animation>

  <animation actions="worn">
    <hold bone="armour" part="armour-worn"/>
  </animation>

  <animation actions="cracked">
    <hold bone="armour" part="armour-scrap"/>
    <hold bone="horns" y="5" scale="0.9"/>
    <hold bone="face" y="-2"/>
    <hold bone="visor" alpha="0"/>
    <hold bone="hint" alpha="0"/>
  </animation>

  <animation actions="hovering idle running rising falling landing spawning winding-up cheering" rigs="flyer" loop="16">
    <track bone="lead-wing">
      <key tick="0" turn="-32"/>
      <key tick="6" turn="40" sy="0.7" ease="in"/>
    </track>
    <track bone="rear-wing">
      <key tick="0" turn="-32"/>
      <key tick="6" turn="40" sy="0.7" ease="in"/>
    </track>
  </animation>

  <animation actions="hovering" rigs="flyer" loop="16">
    <track bone="body">
      <key tick="0" y="1.5" sx="1.04" sy="0.96"/>
      <key tick="8" y="-1" sx="0.97" sy="1.04"/>
    </track>
  </animation>

  <!-- It swoops with its wings swept back. -->
  <animation actions="attacking" rigs="flyer">
    <track bone="middle">
      <key tick="0"/>
      <key tick="6" turn="28" sx="1.1" sy="0.92" ease="out"/>
    </track>
    <hold bone="lead-wing" turn="-108" x="-10" sy="0.7"/>
    <hold bone="rear-wing" turn="-8" sy="0.7"/>
  </animation>

  <animation actions="hurt launched dying downed" rigs="flyer">
    <hold bone="lead-wing" turn="52" scale="0.8"/>
    <hold bone="rear-wing" turn="52" scale="0.8"/>
  </animation>

  <animation actions="beaten" rigs="flyer">
    <hold bone="lead-wing" sy="0.6"/>
    <hold bone="rear-wing" sy="0.6"/>
  </animation>

  <animation actions="idle running rising falling landing winding-up attacking" rigs="leech" loop="36">
    <track bone="feeler">
      <key tick="0" turn="-14"/>
      <key tick="18" turn="16"/>
    </track>
  </animation>

  <!-- It gulps, and its bulb swells with each mouthful. -->
  <animation actions="clinging" rigs="leech" loop="22">
    <track bone="body">
      <key tick="0" y="-17" sx="1.2" sy="0.84" turn="6"/>
      <key tick="9" y="-17" sx="0.94" sy="1.2" turn="12"/>
    </track>
    <track bone="feeler">
      <key tick="0" scale="1.5" turn="-12"/>
      <key tick="11" scale="0.9" turn="6"/>
    </track>
    <hold bone="sucker" y="4" x="-2" sx="1.2" sy="0.7"/>
    <hold bone="face" part="eyes-shut"/>
  </animation>

  <!-- Its key turns about its own stem, and so seems to thin and widen. -->
  <animation actions="idle running rising falling landing winding-up attacking hurt launched cheering" rigs="mimic" loop="30">
    <track bone="winder">
      <key tick="0"/>
      <key tick="15" sy="0.2" ease="in"/>
    </track>
  </animation>

  <animation actions="run-down" rigs="mimic">
    <hold bone="winder" alpha="0"/>
  </animation>
</animations>
