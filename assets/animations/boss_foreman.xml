<!-- What the Foreman does in its own way. -->
<animations rigs="foreman">
  <animation actions="spawning">
    <track bone="body">
      <key tick="0" sx="0.9" sy="0.25"/>
      <key tick="26" sx="0.95" sy="0.3"/>
      <key tick="50" sx="0.92" sy="1.1"/>
      <key tick="60"/>
      <key tick="82"/>
      <key tick="86" sx="1.08" sy="0.9"/>
      <key tick="96"/>
    </track>
    <track bone="low-plate">
      <key tick="0" x="-70" y="20" turn="-160"/>
      <key tick="24" x="-70" y="20" turn="-160"/>
      <key tick="44" ease="in"/>
    </track>
    <track bone="high-plate">
      <key tick="0" x="-30" y="-150" turn="200" alpha="0"/>
      <key tick="36" x="-30" y="-150" turn="200" alpha="0"/>
      <key tick="56" ease="in"/>
    </track>
    <track bone="hat">
      <key tick="0" y="-220" alpha="0"/>
      <key tick="58" y="-220" turn="-200" alpha="0"/>
      <key tick="82" ease="in"/>
      <key tick="88" y="-10" turn="8" ease="out"/>
      <key tick="95"/>
    </track>
    <track bone="eyes">
      <key tick="0" part="boss-eyes-shut"/>
      <key tick="86" part="boss-eyes"/>
    </track>
  </animation>

  <animation actions="idle running" loop="45">
    <track bone="lead-fist">
      <key tick="0"/>
      <key tick="14" y="-9" turn="-10"/>
      <key tick="20" ease="in"/>
    </track>
    <track bone="hat">
      <key tick="0"/>
      <key tick="22" turn="2" y="1"/>
    </track>
  </animation>

  <animation actions="swelling">
    <track bone="mouth">
      <key tick="0" part="foreman-cheeks" scale="0.55"/>
      <key tick="40" part="foreman-cheeks" scale="1.15" ease="out"/>
    </track>
    <track bone="body">
      <key tick="0"/>
      <key tick="44" sx="1.08" sy="1.08" turn="-7"/>
    </track>
    <track bone="hat">
      <key tick="0"/>
      <key tick="44" y="-7" turn="-8"/>
    </track>
  </animation>

  <animation actions="spitting" loop="16">
    <track bone="mouth">
      <key tick="0" part="foreman-maw" scale="1.1" x="6"/>
      <key tick="9" part="foreman-cheeks" scale="0.8"/>
      <key tick="15" part="foreman-cheeks"/>
    </track>
    <track bone="body">
      <key tick="0" sx="1.08" sy="0.93" turn="5"/>
      <key tick="12" turn="-4"/>
    </track>
    <track bone="hat">
      <key tick="0" y="-14" turn="-12"/>
      <key tick="10"/>
    </track>
  </animation>

  <animation actions="gaping" loop="16">
    <track bone="mouth">
      <key tick="0" part="foreman-maw"/>
      <key tick="8" part="foreman-maw" sy="1.1"/>
    </track>
    <track bone="body">
      <key tick="0" sx="1.03" sy="0.97" turn="-2"/>
      <key tick="8" sx="0.98" sy="1.04" turn="-4"/>
    </track>
    <track bone="hat">
      <key tick="0" y="-3"/>
      <key tick="8" y="-9" turn="-5"/>
    </track>
    <track bone="rear-fist">
      <key tick="0" x="22" y="-14"/>
      <key tick="8" x="24" y="-20"/>
    </track>
    <hold bone="eyes" part="boss-eyes-happy" y="-3"/>
  </animation>

  <animation actions="hurt">
    <track bone="mouth">
      <key tick="0" part="foreman-choke" scale="1.15"/>
      <key tick="26" part="foreman-choke"/>
      <key tick="32" part="foreman-cheeks" scale="0.9"/>
      <key tick="56" part="foreman-cheeks" scale="0.55"/>
    </track>
    <track bone="eyes">
      <key tick="0" part="boss-eyes-wide" scale="1.35" y="-5"/>
      <key tick="50" part="boss-eyes-wide"/>
    </track>
    <track bone="hat">
      <key tick="0"/>
      <key tick="12" y="-46" turn="-28" ease="out"/>
      <key tick="30" ease="in"/>
    </track>
  </animation>

  <animation actions="roaring">
    <hold bone="mouth" part="foreman-maw"/>
  </animation>

  <animation actions="shaking" loop="14">
    <track bone="lead-fist">
      <key tick="0" y="-56" x="12" turn="-50"/>
      <key tick="5" x="12" ease="in"/>
      <key tick="8" x="12"/>
    </track>
    <track bone="rear-fist">
      <key tick="0"/>
      <key tick="7" y="-56" turn="-50"/>
      <key tick="12" ease="in"/>
    </track>
    <track bone="body">
      <key tick="0" turn="-3"/>
      <key tick="7" turn="3" sy="0.96"/>
    </track>
  </animation>

  <animation actions="attacking">
    <hold bone="lead-fist" y="-70" x="8" turn="-70"/>
    <hold bone="rear-fist" y="-70" x="-34" turn="-110"/>
    <track bone="hat">
      <key tick="0"/>
      <key tick="24"/>
      <key tick="40" y="-20" turn="-10"/>
    </track>
  </animation>

  <animation actions="dying">
    <hold bone="mouth" part="foreman-maw" scale="0.7"/>
    <track bone="high-plate">
      <key tick="0"/>
      <key tick="20"/>
      <key tick="44" x="-80" y="-90" turn="-300" alpha="0" ease="out"/>
    </track>
    <track bone="low-plate">
      <key tick="0"/>
      <key tick="45"/>
      <key tick="69" x="-120" y="-20" turn="-300" alpha="0" ease="out"/>
    </track>
    <track bone="belt">
      <key tick="0"/>
      <key tick="70"/>
      <key tick="94" x="110" y="-30" turn="140" alpha="0" ease="out"/>
    </track>
    <hold bone="cracks" alpha="0"/>
    <track bone="lead-fist">
      <key tick="0"/>
      <key tick="80"/>
      <key tick="104" x="70" y="-50" turn="200" alpha="0"/>
    </track>
    <track bone="rear-fist">
      <key tick="0"/>
      <key tick="90"/>
      <key tick="114" x="-70" y="-50" turn="-200" alpha="0"/>
    </track>
    <track bone="body">
      <key tick="0" sx="0.9" sy="1.14"/>
      <key tick="20"/>
      <key tick="100"/>
      <key tick="140" scale="0.42"/>
      <key tick="162" scale="0.42"/>
      <key tick="166" sx="0.5" sy="0.3"/>
    </track>
    <track bone="hat">
      <key tick="0"/>
      <key tick="100"/>
      <key tick="140" y="-190" scale="2.3"/>
      <key tick="150" y="-190" scale="2.3"/>
      <key tick="163" y="70" scale="2.3" ease="in"/>
    </track>
  </animation>

  <!-- Overlays. It gawps at a rock that a panda has taken. -->
  <animation actions="gawping">
    <hold bone="mouth" part="foreman-maw"/>
    <hold bone="eyes" part="boss-eyes-wide"/>
  </animation>

  <animation actions="phase-2 phase-3">
    <hold bone="beacon" part="hat-beacon"/>
  </animation>

  <animation actions="phase-3">
    <hold bone="cracks" part="foreman-cracks"/>
  </animation>
</animations>
