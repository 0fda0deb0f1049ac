<!-- Overlays, which the view adds to whatever a panda is doing. -->
<animations rigs="panda">
  <!-- A replayed blow throws a great fist as far as it reaches. -->
  <animation actions="replayed-jab replayed-cross">
    <track bone="phantom">
      <key tick="0" part="phantom-fist" x="40" y="-28" scale="0.4" alpha="0"/>
      <key tick="2" part="phantom-fist" x="108" y="-28" scale="0.9" ease="in"/>
      <key tick="5" part="phantom-fist" x="120" y="-28" scale="0.97" ease="out"/>
      <key tick="11" part="phantom-fist" x="120" y="-28" scale="1.08" alpha="0"/>
    </track>
  </animation>

  <animation actions="replayed-smash">
    <track bone="phantom">
      <key tick="0" part="phantom-fist" x="30" y="-28" scale="0.4" alpha="0"/>
      <key tick="4" part="phantom-fist" x="120" y="-28" scale="1.25" ease="in"/>
      <key tick="8" part="phantom-fist" x="136" y="-28" scale="1.35" ease="out"/>
      <key tick="14" part="phantom-fist" x="136" y="-28" scale="1.5" alpha="0"/>
    </track>
  </animation>

  <animation actions="replayed-uppercut">
    <track bone="phantom">
      <key tick="0" part="phantom-fist" x="24" y="-50" turn="-42" scale="0.4" alpha="0"/>
      <key tick="2" part="phantom-fist" x="72" y="-92" turn="-42" scale="1.15" ease="in"/>
      <key tick="9" part="phantom-fist" x="82" y="-100" turn="-42" scale="1.24" ease="out"/>
      <key tick="15" part="phantom-fist" x="82" y="-100" turn="-42" scale="1.38" alpha="0"/>
    </track>
  </animation>

  <animation actions="replayed-diving">
    <track bone="phantom">
      <key tick="0" part="phantom-fist" turn="90" scale="0.4" alpha="0"/>
      <key tick="4" part="phantom-fist" y="38" turn="90" ease="out"/>
    </track>
  </animation>

  <animation actions="iron-pawed">
    <hold bone="phantom" part="iron-fist"/>
  </animation>

  <animation actions="peppered" loop="12">
    <track bone="aura">
      <key tick="0" part="blaze" sx="1.02" sy="0.92"/>
      <key tick="3" part="blaze" sx="0.94" sy="1.04" turn="2"/>
      <key tick="6" part="blaze" sx="1.04" sy="0.95"/>
      <key tick="9" part="blaze" sx="0.95" sy="1.02" turn="-2"/>
    </track>
    <track bone="cheeks">
      <key tick="0" part="flush"/>
      <key tick="6" part="flush" scale="1.08"/>
    </track>
  </animation>

  <animation actions="ramming">
    <hold bone="cheeks" part="ram-horns"/>
    <hold bone="face" part="face-fierce"/>
  </animation>

  <animation actions="red-team">
    <hold bone="flag" part="red-flag"/>
  </animation>

  <animation actions="blue-team">
    <hold bone="flag" part="blue-flag"/>
  </animation>
</animations>
