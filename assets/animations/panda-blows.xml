<!-- Each blow draws back, is at full stretch on the tick that it lands, overshoots, and settles. -->
<animations rigs="panda">
  <animation actions="jab cross smash uppercut diving throwing">
    <hold bone="face" part="face-fierce"/>
  </animation>

  <animation actions="jab">
    <track bone="hips">
      <key tick="0" x="-2" turn="-7"/>
      <key tick="2" x="6" turn="9" sx="1.06" sy="0.96" ease="in"/>
      <key tick="6" x="5" turn="7"/>
      <key tick="14"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="3"/>
      <key tick="2" turn="-7"/>
      <key tick="5" turn="1"/>
      <key tick="14"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="10" x="-6"/>
      <key tick="2" part="arm-out" turn="-8" x="1" sx="1.08"/>
      <key tick="6" part="arm-out" turn="-6"/>
      <key tick="9" part="arm-out" sx="0.7" sy="0.8"/>
      <key tick="10" turn="4" sx="1.2"/>
      <key tick="14" turn="12"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="90"/>
      <key tick="2" turn="140"/>
      <key tick="8" turn="132"/>
      <key tick="14" turn="120"/>
    </track>
    <track bone="lead-leg">
      <key tick="0"/>
      <key tick="2" turn="-18" y="-1"/>
      <key tick="8" turn="-16" y="-1"/>
      <key tick="14"/>
    </track>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="2" turn="22" x="-3" y="1"/>
      <key tick="8" turn="18" x="-2"/>
      <key tick="14"/>
    </track>
    <track bone="effect">
      <key tick="0"/>
      <key tick="2" part="swoosh" x="56" y="-28" scale="0.6"/>
      <key tick="8" part="swoosh" x="66" y="-28" scale="0.8" alpha="0" ease="out"/>
    </track>
  </animation>

  <animation actions="cross">
    <track bone="hips">
      <key tick="0" x="-3" turn="-11"/>
      <key tick="2" x="9" turn="15" sx="1.06" sy="0.96" ease="in"/>
      <key tick="6" x="8" turn="12"/>
      <key tick="14"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="5"/>
      <key tick="2" turn="-12"/>
      <key tick="5" turn="-3"/>
      <key tick="14"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="150"/>
      <key tick="2" part="arm-out" turn="-16" x="22" y="3" sx="1.15" ease="in"/>
      <key tick="6" part="arm-out" turn="-13" x="21" y="3" sx="1.05"/>
      <key tick="9" part="arm-out" x="14" sx="0.7" sy="0.8"/>
      <key tick="10" turn="20" x="10"/>
      <key tick="14" turn="120"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="0"/>
      <key tick="2" turn="80" x="-5"/>
      <key tick="8" turn="70" x="-4"/>
      <key tick="14" turn="12"/>
    </track>
    <track bone="lead-leg">
      <key tick="0"/>
      <key tick="2" turn="-24" y="-2"/>
      <key tick="8" turn="-20" y="-2"/>
      <key tick="14"/>
    </track>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="2" turn="40" x="-4" y="1"/>
      <key tick="8" turn="30" x="-3"/>
      <key tick="14"/>
    </track>
    <track bone="effect">
      <key tick="0"/>
      <key tick="2" part="swoosh" x="58" y="-26" scale="0.75"/>
      <key tick="8" part="swoosh" x="70" y="-26" alpha="0" ease="out"/>
    </track>
  </animation>

  <animation actions="smash">
    <track bone="root">
      <key tick="0"/>
      <key tick="3" sx="1.08" sy="0.88"/>
      <key tick="4" sx="1.16" sy="0.94"/>
      <key tick="10"/>
      <key tick="22"/>
    </track>
    <track bone="hips">
      <key tick="0" x="-2" turn="-8"/>
      <key tick="3" x="-8" turn="-22" ease="out"/>
      <key tick="4" x="8" turn="19" ease="in"/>
      <key tick="11" x="9" turn="21"/>
      <key tick="18" x="-1" turn="-3"/>
      <key tick="22"/>
    </track>
    <track bone="neck">
      <key tick="0"/>
      <key tick="3" turn="12"/>
      <key tick="4" turn="-16"/>
      <key tick="8" turn="-6"/>
      <key tick="18" turn="3"/>
      <key tick="22"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="40" x="-5"/>
      <key tick="3" turn="150" x="-12" scale="1.25"/>
      <key tick="4" part="arm-out" turn="-18" sx="1.1" sy="1.45" ease="in"/>
      <key tick="11" part="arm-out" turn="-22" sx="1.02" sy="1.25"/>
      <key tick="16" part="arm-out" turn="-6" sx="0.7" sy="0.8"/>
      <key tick="17" sx="1.2"/>
      <key tick="22" turn="12"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="90"/>
      <key tick="3" turn="50"/>
      <key tick="5" turn="175"/>
      <key tick="12" turn="165"/>
      <key tick="22" turn="120"/>
    </track>
    <track bone="lead-leg">
      <key tick="0"/>
      <key tick="3" turn="-25" y="-1"/>
      <key tick="4" turn="-28" y="-3"/>
      <key tick="12" turn="-28" y="-3"/>
      <key tick="22"/>
    </track>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="3" turn="18" y="-2"/>
      <key tick="5" turn="58" x="-4"/>
      <key tick="12" turn="48" x="-3"/>
      <key tick="22"/>
    </track>
    <track bone="effect">
      <key tick="0"/>
      <key tick="4" part="swoosh" x="58" y="-28" scale="1.15"/>
      <key tick="13" part="swoosh" x="76" y="-28" scale="1.55" alpha="0" ease="out"/>
    </track>
  </animation>

  <animation actions="uppercut">
    <track bone="root">
      <key tick="0" sx="1.2" sy="0.78"/>
      <key tick="2" sx="0.82" sy="1.2" ease="in"/>
      <key tick="11" sx="0.93" sy="1.07"/>
      <key tick="22"/>
    </track>
    <track bone="hips">
      <key tick="0" turn="12"/>
      <key tick="3" turn="-9"/>
      <key tick="12" turn="-13"/>
      <key tick="22"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="6"/>
      <key tick="3" turn="-14" x="-3"/>
      <key tick="14" turn="-12" x="-3"/>
      <key tick="22"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="70"/>
      <key tick="2" part="arm-out" turn="-48" x="7" y="-3" scale="1.2"/>
      <key tick="5" part="arm-out" turn="-66" x="9" y="-6" scale="1.3" ease="out"/>
      <key tick="13" part="arm-out" turn="-66" x="9" y="-5" scale="1.15"/>
      <key tick="18" turn="-40" x="4" sx="1.2"/>
      <key tick="22" turn="12"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="80"/>
      <key tick="3" turn="128"/>
      <key tick="22" turn="120"/>
    </track>
    <track bone="lead-leg">
      <key tick="0"/>
      <key tick="4" turn="-58" y="-4"/>
      <key tick="14" turn="-48" y="-3"/>
      <key tick="22"/>
    </track>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="4" turn="20" y="2"/>
      <key tick="22"/>
    </track>
    <track bone="ribbon">
      <key tick="0"/>
      <key tick="3" turn="-58"/>
      <key tick="14" turn="-30"/>
      <key tick="22"/>
    </track>
    <track bone="ribbon-low">
      <key tick="0"/>
      <key tick="3" turn="-36"/>
      <key tick="22"/>
    </track>
    <track bone="effect">
      <key tick="0"/>
      <key tick="2" part="swoosh" x="34" y="-58" turn="-55"/>
      <key tick="12" part="swoosh" x="24" y="-92" turn="-88" scale="1.25" alpha="0" ease="out"/>
    </track>
  </animation>

  <animation actions="diving">
    <track bone="root">
      <key tick="0" sx="1.14" sy="0.86"/>
      <key tick="5" sx="0.86" sy="1.14"/>
    </track>
    <track bone="hips">
      <key tick="0" turn="-14" y="-4"/>
      <key tick="5" turn="64" x="-8" y="-20"/>
    </track>
    <track bone="neck">
      <key tick="0"/>
      <key tick="5" turn="-18"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="-70"/>
      <key tick="4" part="arm-out" turn="10"/>
      <key tick="6" part="arm-out" turn="30" sx="1.05" sy="1.25"/>
    </track>
    <hold bone="rear-arm" turn="150"/>
    <hold bone="lead-leg" turn="34"/>
    <hold bone="rear-leg" turn="58"/>
    <track bone="effect">
      <key tick="0"/>
      <key tick="4" part="swoosh" y="0" turn="90" scale="0.6" alpha="0"/>
      <key tick="7" part="swoosh" y="10" turn="90" scale="1.1" alpha="0.9"/>
    </track>
  </animation>

  <animation actions="diving" loop="6">
    <track bone="ribbon">
      <key tick="0" turn="20" sx="1.3"/>
      <key tick="3" turn="40" sx="1.2"/>
    </track>
    <track bone="ribbon-low">
      <key tick="0" turn="56" sx="1.2"/>
      <key tick="3" turn="40" sx="1.3"/>
    </track>
  </animation>

  <animation actions="throwing">
    <track bone="hips">
      <key tick="0" x="-3" turn="-14"/>
      <key tick="3" x="5" turn="13" ease="in"/>
      <key tick="7" x="4" turn="10"/>
      <key tick="14"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="8"/>
      <key tick="3" turn="-9"/>
      <key tick="14"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="-75" x="4"/>
      <key tick="3" part="arm-out" turn="-20" scale="0.8" ease="in"/>
      <key tick="7" turn="30" sx="1.3"/>
      <key tick="14" turn="12"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="60"/>
      <key tick="3" turn="160"/>
      <key tick="14" turn="120"/>
    </track>
    <track bone="lead-leg">
      <key tick="0" turn="-30"/>
      <key tick="3" turn="-16" y="-2"/>
      <key tick="14"/>
    </track>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="3" turn="34"/>
      <key tick="14"/>
    </track>
  </animation>
</animations>
