<!-- What the Angler does in its own way. -->
<animations rigs="angler">
  <animation actions="spawning">
    <track bone="middle">
      <key tick="0" alpha="0" y="70" scale="0.6"/>
      <key tick="36" alpha="0" y="70" scale="0.6"/>
      <key tick="84" ease="out"/>
    </track>
    <track bone="jaw">
      <key tick="0" turn="30"/>
      <key tick="84" turn="30"/>
      <key tick="92" ease="in"/>
    </track>
  </animation>

  <animation actions="idle dangling dazed cheering swelling spitting shaking roaring spawning winded" loop="60">
    <track bone="tail">
      <key tick="0" sx="0.75" turn="-7"/>
      <key tick="30" turn="7"/>
    </track>
    <track bone="fin">
      <key tick="0" turn="-16"/>
      <key tick="30" turn="14"/>
    </track>
  </animation>

  <animation actions="idle dangling" loop="120">
    <track bone="middle">
      <key tick="0" y="-4"/>
      <key tick="60" y="4" turn="2"/>
    </track>
    <track bone="jaw">
      <key tick="0" turn="2"/>
      <key tick="60" turn="9"/>
    </track>
  </animation>

  <animation actions="running charging snapping rearing gaping" loop="12">
    <track bone="tail">
      <key tick="0" sx="0.6" turn="-12"/>
      <key tick="6" sx="1.1" turn="12"/>
    </track>
    <track bone="fin">
      <key tick="0" turn="-26"/>
      <key tick="6" turn="20"/>
    </track>
  </animation>

  <animation actions="gaping">
    <track bone="jaw">
      <key tick="0" turn="8"/>
      <key tick="60" turn="58" ease="linear"/>
    </track>
    <track bone="body">
      <key tick="0"/>
      <key tick="60" turn="-24" x="-10" scale="1.14" ease="linear"/>
    </track>
    <track bone="gullet">
      <key tick="0"/>
      <key tick="60" turn="22" sy="1.5" y="-6" ease="linear"/>
    </track>
    <hold bone="eyes" part="boss-eyes-angry"/>
    <track bone="aura">
      <key tick="0" part="angler-wake" scale="0.6"/>
      <key tick="60" part="angler-wake" scale="1.1" x="-10"/>
    </track>
    <track bone="sign">
      <key tick="0" part="boss-alarm" scale="0.3"/>
      <key tick="6" part="boss-alarm" y="-14" ease="out"/>
    </track>
  </animation>

  <animation actions="snapping">
    <track bone="jaw">
      <key tick="0" turn="58"/>
      <key tick="6" turn="58"/>
      <key tick="10" turn="-4" ease="in"/>
    </track>
    <track bone="body">
      <key tick="0" turn="-24" scale="1.14"/>
      <key tick="6" turn="-30" scale="1.2"/>
      <key tick="10" turn="-8" scale="1.1"/>
    </track>
    <track bone="gullet">
      <key tick="0" turn="22" sy="1.5" y="-6"/>
      <key tick="6" turn="22" sy="1.5" y="-6"/>
      <key tick="10" ease="in"/>
    </track>
    <hold bone="aura" part="angler-wake" scale="1.1"/>
  </animation>

  <animation actions="dazed" loop="6">
    <track bone="jaw">
      <key tick="0" turn="3" x="-1"/>
      <key tick="3" turn="8" x="1"/>
    </track>
  </animation>

  <animation actions="dazed" loop="70">
    <track bone="middle">
      <key tick="0" turn="8"/>
      <key tick="35" turn="18" y="6"/>
    </track>
  </animation>

  <animation actions="cheering" loop="18">
    <track bone="jaw">
      <key tick="0" turn="-3"/>
      <key tick="9" turn="16"/>
    </track>
    <track bone="body">
      <key tick="0" sx="1.05" sy="0.95"/>
      <key tick="9" turn="-5"/>
    </track>
    <hold bone="eyes" part="boss-eyes-happy"/>
  </animation>

  <animation actions="rearing">
    <track bone="body">
      <key tick="0"/>
      <key tick="44" sx="0.78" sy="1.1" x="-24"/>
    </track>
    <track bone="jaw">
      <key tick="0"/>
      <key tick="44" turn="20"/>
    </track>
    <track bone="aura">
      <key tick="0" part="angler-wake" scale="0.5"/>
      <key tick="44" part="angler-wake" sx="0.8" x="-24"/>
    </track>
  </animation>

  <animation actions="charging">
    <track bone="body">
      <key tick="0" sx="0.8"/>
      <key tick="6" sx="1.12" sy="0.86" ease="out"/>
    </track>
    <hold bone="jaw" turn="26"/>
    <hold bone="gullet" turn="10" sy="1.15"/>
    <hold bone="aura" part="angler-wake" sx="1.2" sy="0.85"/>
  </animation>

  <animation actions="winded">
    <track bone="body">
      <key tick="0" sx="0.84" sy="1.1" turn="-14"/>
      <key tick="26"/>
    </track>
    <hold bone="jaw" turn="14"/>
  </animation>

  <animation actions="swelling">
    <track bone="body">
      <key tick="0"/>
      <key tick="44" sx="1.12" sy="1.3" ease="out"/>
    </track>
    <track bone="crest">
      <key tick="0"/>
      <key tick="44" scale="1.3"/>
    </track>
    <hold bone="jaw" turn="-4"/>
  </animation>

  <animation actions="spitting" loop="16">
    <track bone="jaw">
      <key tick="0" turn="30"/>
      <key tick="12"/>
    </track>
    <track bone="body">
      <key tick="0" x="-10" sy="1.08"/>
      <key tick="12" sy="1.16"/>
    </track>
  </animation>

  <animation actions="shaking" loop="8">
    <track bone="middle">
      <key tick="0" turn="-7"/>
      <key tick="4" turn="5"/>
    </track>
  </animation>

  <animation actions="roaring">
    <track bone="jaw">
      <key tick="0"/>
      <key tick="20" turn="40"/>
      <key tick="68" turn="36"/>
      <key tick="80"/>
    </track>
    <track bone="gullet">
      <key tick="0"/>
      <key tick="20" turn="16" sy="1.3"/>
      <key tick="68" turn="16" sy="1.3"/>
      <key tick="80"/>
    </track>
  </animation>

  <animation actions="dying">
    <track bone="body">
      <key tick="0" sx="0.86" sy="1.14"/>
      <key tick="20"/>
      <key tick="60" turn="-14"/>
      <key tick="110" turn="-180" y="-10"/>
      <key tick="170" turn="-172" y="-70" alpha="0.7"/>
    </track>
    <track bone="jaw">
      <key tick="0" turn="34"/>
      <key tick="110" turn="18"/>
    </track>
  </animation>

  <animation actions="idle" rigs="lure" loop="50">
    <track bone="bulb">
      <key tick="0" turn="-7"/>
      <key tick="25" turn="7" scale="1.06"/>
    </track>
  </animation>

  <!-- Overlays. -->
  <animation actions="lit" rigs="lure">
    <hold bone="bulb" part="lure-lit"/>
  </animation>

  <animation actions="phase-2 phase-3">
    <hold bone="spots" part="angler-spots"/>
  </animation>

  <animation actions="phase-3">
    <hold bone="crest" part="angler-spines"/>
  </animation>
</animations>
