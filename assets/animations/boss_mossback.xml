<!-- What Mossback does in its own way. -->
<animations rigs="mossback">
  <animation actions="spawning">
    <track bone="body">
      <key tick="0" sx="0.5" sy="0.04"/>
      <key tick="24" sx="0.9" sy="0.3" ease="out"/>
      <key tick="34" sx="0.94" sy="0.26"/>
      <key tick="56" sx="0.92" sy="1.1"/>
      <key tick="66" sx="1.06" sy="0.94"/>
      <key tick="76"/>
    </track>
    <track bone="eyes">
      <key tick="0" part="boss-eyes-shut"/>
      <key tick="76" part="boss-eyes-sly"/>
      <key tick="84" part="boss-eyes-shut"/>
      <key tick="90" part="boss-eyes"/>
    </track>
    <track bone="shield">
      <key tick="0" y="56" sy="0.01"/>
      <key tick="62" y="56" sy="0.01"/>
      <key tick="78" y="-6" sy="1.1" ease="out"/>
      <key tick="86"/>
    </track>
  </animation>

  <animation actions="idle running staring" loop="90">
    <track bone="toadstools">
      <key tick="0" turn="-2"/>
      <key tick="45" turn="3" y="-1"/>
    </track>
    <track bone="beard">
      <key tick="0"/>
      <key tick="45" sy="1.06" turn="-2"/>
    </track>
  </animation>

  <animation actions="running" loop="40">
    <track bone="body">
      <key tick="0" sx="1.07" sy="0.94" turn="-1"/>
      <key tick="20" sx="0.95" sy="1.05" turn="2.5"/>
    </track>
    <track bone="shield">
      <key tick="0" turn="-3"/>
      <key tick="20" turn="3" y="-4"/>
    </track>
  </animation>

  <animation actions="staring">
    <hold bone="eyes" part="boss-eyes-wide"/>
    <track bone="brows">
      <key tick="0"/>
      <key tick="8" y="-11" ease="out"/>
    </track>
    <track bone="maw">
      <key tick="0" part="mossback-maw" scale="0.2"/>
      <key tick="12" part="mossback-maw" scale="0.6"/>
    </track>
    <track bone="sign">
      <key tick="0" part="boss-query" scale="0.3"/>
      <key tick="8" part="boss-query" turn="10" ease="out"/>
    </track>
  </animation>

  <animation actions="hurt">
    <hold bone="eyes" part="boss-eyes-hurt"/>
    <track bone="back">
      <key tick="0" sx="0.55" sy="1.2" x="8"/>
      <key tick="6" sx="1.25" sy="0.9"/>
      <key tick="12"/>
    </track>
    <hold bone="maw" part="mossback-maw" scale="0.7"/>
  </animation>

  <animation actions="guarding">
    <track bone="shield">
      <key tick="0"/>
      <key tick="6" x="-12" y="-6" scale="1.14" turn="-8" ease="out"/>
    </track>
    <hold bone="eyes" part="boss-eyes-angry" y="8" x="-8"/>
    <hold bone="beard" x="-8" y="5"/>
  </animation>

  <animation actions="roaring">
    <track bone="maw">
      <key tick="0" part="mossback-maw" scale="0.3"/>
      <key tick="20" part="mossback-maw" scale="1.2"/>
      <key tick="70" part="mossback-maw" scale="1.1"/>
      <key tick="80" part="mossback-maw" scale="0.2"/>
    </track>
  </animation>

  <!-- It curls up at once, and then spins on the spot. -->
  <animation actions="rearing">
    <track bone="body">
      <key tick="0"/>
      <key tick="10" sx="0.62" sy="0.74"/>
      <key tick="11" alpha="0"/>
    </track>
    <track bone="ball">
      <key tick="0" part="bark-ball" alpha="0"/>
      <key tick="9" part="bark-ball" alpha="0" scale="1.2"/>
      <key tick="10" part="bark-ball" scale="1.2"/>
      <key tick="16" part="bark-ball" turn="20" ease="linear"/>
      <key tick="48" part="bark-ball" turn="720" x="-16" ease="in"/>
    </track>
    <track bone="fire">
      <key tick="0" part="bark-fire" scale="0.6"/>
      <key tick="44" part="bark-fire"/>
    </track>
  </animation>

  <animation actions="charging" loop="18">
    <hold bone="body" alpha="0"/>
    <track bone="ball">
      <key tick="0" part="bark-ball"/>
      <key tick="18" part="bark-ball" turn="360" ease="linear"/>
    </track>
    <hold bone="fire" part="bark-fire"/>
  </animation>

  <animation actions="winded">
    <track bone="body">
      <key tick="0" sx="0.62" sy="0.74" turn="16"/>
      <key tick="8" sx="1.12" sy="0.92" turn="-6" ease="out"/>
      <key tick="18" turn="3"/>
      <key tick="26"/>
    </track>
  </animation>

  <animation actions="shaking" loop="10">
    <track bone="body">
      <key tick="0" turn="-7" sx="1.06"/>
      <key tick="5" turn="7" sx="0.96"/>
    </track>
    <track bone="toadstools">
      <key tick="0" turn="12" x="6" scale="1.15"/>
      <key tick="5" turn="-12" x="-6" scale="1.15"/>
    </track>
    <track bone="beard">
      <key tick="0" turn="18"/>
      <key tick="5" turn="-18"/>
    </track>
  </animation>

  <animation actions="dying">
    <track bone="shield">
      <key tick="0"/>
      <key tick="24" turn="-5"/>
      <key tick="50" x="36" y="36" turn="80" ease="in"/>
      <key tick="80" x="36" y="36" turn="80" alpha="0"/>
    </track>
    <track bone="body">
      <key tick="0" sx="0.9" sy="1.15"/>
      <key tick="50"/>
      <key tick="90" sx="1.08" sy="0.86"/>
      <key tick="140" sx="1.2" sy="0.3"/>
      <key tick="170" sx="1.2" sy="0.2" alpha="0.6"/>
    </track>
    <track bone="beard">
      <key tick="0"/>
      <key tick="100"/>
      <key tick="125" alpha="0"/>
    </track>
    <track bone="back">
      <key tick="0"/>
      <key tick="100"/>
      <key tick="125" alpha="0"/>
    </track>
    <track bone="flowers">
      <key tick="0" part="flower-bank" alpha="0" sy="0.1"/>
      <key tick="95" part="flower-bank" alpha="0" sy="0.1"/>
      <key tick="135" part="flower-bank" sy="1.1" ease="out"/>
      <key tick="150" part="flower-bank"/>
    </track>
  </animation>

  <!-- Overlays. A question mark must not face left with it. -->
  <animation actions="facing-left">
    <hold bone="sign" sx="-1"/>
  </animation>

  <animation actions="closed">
    <hold bone="scab" part="mossback-scab"/>
  </animation>

  <animation actions="phase-2 phase-3">
    <hold bone="toadstools" part="more-toadstools"/>
  </animation>

  <animation actions="phase-3">
    <hold bone="thorns" part="mossback-thorns"/>
  </animation>
</animations>
