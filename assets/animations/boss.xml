<!-- What all bosses do alike. A warning lasts 48 ticks, a roar 80, an entrance 100 and a death 170. -->
<animations rigs="mossback foreman angler timekeeper">
  <animation actions="idle guarding staring dangling" loop="90">
    <track bone="body">
      <key tick="0" sx="1.02" sy="0.98"/>
      <key tick="45" sx="0.98" sy="1.03"/>
    </track>
  </animation>

  <animation actions="idle running dangling" loop="210">
    <track bone="eyes">
      <key tick="0"/>
      <key tick="120" part="boss-eyes-shut"/>
      <key tick="129"/>
    </track>
  </animation>

  <animation actions="winding-up attacking rearing charging swelling spitting shaking roaring snapping landing">
    <hold bone="eyes" part="boss-eyes-angry"/>
  </animation>

  <animation actions="winding-up rearing swelling shaking">
    <track bone="sign">
      <key tick="0" part="boss-alarm" scale="0.2" y="14"/>
      <key tick="5" part="boss-alarm" scale="1.25" ease="out"/>
      <key tick="10" part="boss-alarm"/>
    </track>
  </animation>

  <animation actions="winding-up swelling roaring dying" loop="4">
    <track bone="middle">
      <key tick="0" x="-1.6"/>
      <key tick="2" x="1.6"/>
    </track>
  </animation>

  <animation actions="roaring">
    <track bone="body">
      <key tick="0"/>
      <key tick="12" sx="1.16" sy="0.8"/>
      <key tick="20" sx="0.92" sy="1.2" turn="-7" ease="out"/>
      <key tick="66" sx="0.96" sy="1.14" turn="-5"/>
      <key tick="80"/>
    </track>
  </animation>

  <animation actions="roaring" loop="12">
    <track bone="shout">
      <key tick="0" part="boss-shout" scale="0.6"/>
      <key tick="11" part="boss-shout" x="30" scale="1.2" alpha="0.1" ease="linear"/>
    </track>
  </animation>

  <animation actions="winding-up" rigs="mossback foreman timekeeper">
    <track bone="body">
      <key tick="0"/>
      <key tick="10" sx="0.92" sy="1.12"/>
      <key tick="44" sx="1.22" sy="0.64"/>
    </track>
    <track bone="aura">
      <key tick="0" part="boss-fury" scale="0.6"/>
      <key tick="40" part="boss-fury"/>
    </track>
  </animation>

  <animation actions="attacking" rigs="mossback foreman timekeeper">
    <track bone="body">
      <key tick="0" sx="0.78" sy="1.26"/>
      <key tick="20" sx="1.06" sy="0.96"/>
      <key tick="40" sx="0.86" sy="1.16"/>
    </track>
  </animation>

  <animation actions="attacking" loop="8">
    <track bone="aura">
      <key tick="0" part="boss-fury" sy="0.93"/>
      <key tick="4" part="boss-fury" sx="1.05"/>
    </track>
  </animation>

  <animation actions="landing">
    <track bone="body">
      <key tick="0" sx="1.38" sy="0.58"/>
      <key tick="9" sx="0.94" sy="1.08" ease="out"/>
      <key tick="17" sx="1.05" sy="0.95"/>
      <key tick="26"/>
    </track>
  </animation>

  <animation actions="hurt">
    <track bone="body">
      <key tick="0" sx="0.86" sy="1.14"/>
      <key tick="5" sx="1.1" sy="0.9"/>
      <key tick="12" sx="0.97" sy="1.03"/>
      <key tick="18"/>
    </track>
  </animation>

  <animation actions="winded dazed">
    <hold bone="sign" part="boss-dizzy" y="6"/>
  </animation>

  <animation actions="winded dazed">
    <hold bone="eyes" part="boss-eyes-hurt"/>
  </animation>

  <animation actions="dying">
    <track bone="eyes">
      <key tick="0" part="boss-eyes-wide"/>
      <key tick="50" part="boss-eyes-hurt"/>
      <key tick="90" part="boss-eyes-out"/>
    </track>
  </animation>

  <!-- An overlay, for the Timekeeper in another's shape. -->
  <animation actions="guise" rigs="mossback foreman angler">
    <hold bone="crown" part="crown"/>
    <hold bone="winder" part="great-winder"/>
  </animation>

  <animation actions="idle running falling" rigs="shockwave" loop="8">
    <track bone="body">
      <key tick="0" sy="0.92" y="1"/>
      <key tick="4" sx="0.94" sy="1.12" y="-2"/>
    </track>
  </animation>

  <animation actions="winding-up" rigs="rubble" loop="4">
    <track bone="body">
      <key tick="0" x="-2" turn="-6"/>
      <key tick="2" x="2" turn="6"/>
    </track>
  </animation>

  <animation actions="falling" rigs="rubble" loop="36">
    <track bone="body">
      <key tick="0"/>
      <key tick="36" turn="360" ease="linear"/>
    </track>
    <hold bone="aura" part="ember" y="-5"/>
  </animation>

  <!-- An overlay: what falls on the Timekeeper's word. -->
  <animation actions="cog" rigs="rubble">
    <hold bone="body" part="great-cog"/>
  </animation>
</animations>
