<!-- What the Timekeeper does in its own way. -->
<animations rigs="timekeeper">
  <animation actions="spawning">
    <track bone="cogs">
      <key tick="0" part="cog-ring" scale="2.6" alpha="0"/>
      <key tick="16" part="cog-ring" scale="2.2" turn="60" ease="linear"/>
      <key tick="54" part="cog-ring" scale="0.3" turn="330" ease="in"/>
      <key tick="56" part="cog-ring" scale="0.2" alpha="0"/>
    </track>
    <track bone="middle">
      <key tick="0" alpha="0" scale="0.2"/>
      <key tick="48" alpha="0" scale="0.2"/>
      <key tick="60" scale="1.12" ease="out"/>
      <key tick="70"/>
    </track>
    <track bone="minute">
      <key tick="0"/>
      <key tick="56"/>
      <key tick="90" turn="720"/>
    </track>
    <track bone="crown">
      <key tick="0" y="-90" alpha="0"/>
      <key tick="68" y="-90" alpha="0"/>
      <key tick="86" ease="in"/>
    </track>
    <track bone="eyes">
      <key tick="0" part="boss-eyes-shut"/>
      <key tick="88" part="boss-eyes"/>
    </track>
  </animation>

  <animation actions="idle running spawning landing winded" loop="60">
    <track bone="pendulum">
      <key tick="0" turn="-26"/>
      <key tick="30" turn="26"/>
    </track>
    <track bone="winder">
      <key tick="0"/>
      <key tick="15" sy="0.15"/>
      <key tick="30" sy="-1"/>
      <key tick="45" sy="0.15"/>
    </track>
    <track bone="glove">
      <key tick="0" y="-3" turn="4"/>
      <key tick="30" y="3" turn="9"/>
    </track>
  </animation>

  <animation actions="idle running" loop="240">
    <track bone="minute">
      <key tick="0"/>
      <key tick="240" turn="360" ease="linear"/>
    </track>
  </animation>

  <animation actions="running" loop="40">
    <track bone="body">
      <key tick="0" turn="4" y="-2"/>
      <key tick="20" turn="6" y="-7"/>
    </track>
    <track bone="cape">
      <key tick="0" sx="1.04" x="-3"/>
      <key tick="20" sx="1.1" x="-7"/>
    </track>
  </animation>

  <animation actions="winding-up attacking charging rearing roaring" loop="12">
    <track bone="minute">
      <key tick="0"/>
      <key tick="12" turn="360" ease="linear"/>
    </track>
    <track bone="winder">
      <key tick="0"/>
      <key tick="6" sy="-1"/>
    </track>
  </animation>

  <animation actions="rearing">
    <track bone="glove">
      <key tick="0"/>
      <key tick="16" turn="90" x="-20" y="18" ease="out"/>
      <key tick="46" turn="90" x="-44" y="18"/>
    </track>
    <track bone="body">
      <key tick="0"/>
      <key tick="44" turn="-10" x="-12" sy="0.86"/>
    </track>
    <track bone="aura">
      <key tick="0" part="boss-fury" scale="0.5"/>
      <key tick="44" part="boss-fury" scale="0.9"/>
    </track>
  </animation>

  <!-- Low, since a jump clears it. -->
  <animation actions="charging">
    <hold bone="glove" turn="76" x="-26" y="4"/>
    <track bone="body">
      <key tick="0" turn="-10" sy="0.86"/>
      <key tick="6" turn="9" sy="0.6" sx="1.08" x="-14" y="-4" ease="out"/>
    </track>
    <hold bone="pendulum" turn="50"/>
    <hold bone="aura" part="boss-fury"/>
  </animation>

  <animation actions="winded">
    <track bone="body">
      <key tick="0" turn="9" sy="0.6"/>
      <key tick="10" turn="-10" ease="out"/>
      <key tick="26"/>
    </track>
  </animation>

  <animation actions="shaking" loop="4">
    <track bone="rear-bell">
      <key tick="0" turn="-18" scale="1.35" x="-5"/>
      <key tick="2" turn="18" scale="1.35" x="-5"/>
    </track>
    <track bone="lead-bell">
      <key tick="0" turn="18" scale="1.35" x="5"/>
      <key tick="2" turn="-18" scale="1.35" x="5"/>
    </track>
    <track bone="body">
      <key tick="0" turn="-2.5" y="-4"/>
      <key tick="2" turn="2.5"/>
    </track>
    <hold bone="shout" part="boss-shout" y="24" scale="0.8"/>
  </animation>

  <animation actions="hurt">
    <track bone="springs">
      <key tick="0" part="springs" scale="0.6"/>
      <key tick="5" part="springs" scale="1.25" ease="out"/>
      <key tick="10" part="springs"/>
      <key tick="15" part="springs" scale="1.15"/>
      <key tick="36" part="springs" scale="0.6"/>
    </track>
    <hold bone="eyes" part="boss-eyes-wide"/>
    <track bone="crown">
      <key tick="0"/>
      <key tick="10" y="-30" turn="-30" ease="out"/>
      <key tick="28" ease="in"/>
    </track>
    <track bone="minute">
      <key tick="0"/>
      <key tick="36" turn="-720" ease="out"/>
    </track>
  </animation>

  <animation actions="dying">
    <track bone="minute">
      <key tick="0"/>
      <key tick="170" turn="-5400" ease="in"/>
    </track>
    <track bone="hour">
      <key tick="0"/>
      <key tick="170" turn="-900" ease="in"/>
    </track>
    <track bone="springs">
      <key tick="0" part="springs" scale="0.5"/>
      <key tick="30" part="springs" scale="1.2"/>
    </track>
    <track bone="crown">
      <key tick="0"/>
      <key tick="60"/>
      <key tick="76" y="-40" x="-20" turn="-60" ease="out"/>
      <key tick="110" y="150" x="-84" turn="-200" ease="in"/>
    </track>
    <track bone="glove">
      <key tick="0"/>
      <key tick="40"/>
      <key tick="70" y="46" turn="84" ease="in"/>
    </track>
    <track bone="head">
      <key tick="0"/>
      <key tick="100"/>
      <key tick="150" y="22" scale="0.7"/>
    </track>
    <track bone="body">
      <key tick="0" sx="0.9" sy="1.1"/>
      <key tick="20"/>
      <key tick="130"/>
      <key tick="170" scale="1.14"/>
    </track>
    <track bone="cogs">
      <key tick="0" part="cog-ring" alpha="0" scale="0.3"/>
      <key tick="110" part="cog-ring" alpha="0" scale="0.3"/>
      <key tick="120" part="cog-ring" scale="0.7"/>
      <key tick="170" part="cog-ring" scale="2.4" turn="-200" alpha="0.3" ease="out"/>
    </track>
  </animation>

  <!-- Overlays. -->
  <animation actions="phase-2 phase-3">
    <hold bone="crack" part="keeper-crack"/>
  </animation>

  <animation actions="phase-3">
    <hold bone="crown" turn="-16" x="-8"/>
    <hold bone="cape" scale="1.1"/>
  </animation>
</animations>
